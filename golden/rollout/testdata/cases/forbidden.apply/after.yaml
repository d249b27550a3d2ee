findings:
- 'ServiceAccount system/operator: recreate children (after): Its roles do not let the operator create services in the namespace default. Remedy: ForMissingPermission(ServiceAccount system/operator, {apiGroups: [""], resources: [services], verbs: [create]}). [forbidden]'
