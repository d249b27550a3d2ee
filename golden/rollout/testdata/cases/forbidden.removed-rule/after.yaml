findings:
- 'ServiceAccount system/operator: reconcile (after): Its roles do not let the operator update apps.example.com/status in the namespace default. Remedy: ForMissingPermission(ServiceAccount system/operator, {apiGroups: ["example.com"], resources: [apps/status], verbs: [update]}). [forbidden]'
