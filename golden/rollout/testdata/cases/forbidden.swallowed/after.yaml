findings:
- 'ServiceAccount system/operator: reconcile (after): Its roles do not let the operator delete configmaps in the namespace default. Remedy: ForMissingPermission(ServiceAccount system/operator, {apiGroups: [""], resources: [configmaps], verbs: [delete]}). [forbidden]'
