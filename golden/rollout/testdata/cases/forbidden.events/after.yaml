warnings:
- 'ServiceAccount system/operator: reconcile (after): Its roles do not let the operator create events in the namespace default, so its events are lost. Remedy: ForMissingPermission(ServiceAccount system/operator, {apiGroups: [""], resources: [events], verbs: [create]}). [forbidden]'
