warnings:
- 'ServiceAccount system/operator: reconcile (before): Its roles do not let the operator delete configmaps in the namespace default. It is so before the upgrade too. Remedy: ForMissingPermission(ServiceAccount system/operator, {apiGroups: [""], resources: [configmaps], verbs: [delete]}). [forbidden]'
