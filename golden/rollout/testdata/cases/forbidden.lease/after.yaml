findings:
- 'ServiceAccount system/operator: reconcile (after): Its roles do not let the operator create, get, update leases.coordination.k8s.io in the namespace system. The leader election needs that, so no controller starts. Remedy: ForMissingPermission(ServiceAccount system/operator, {apiGroups: ["coordination.k8s.io"], resources: [leases], verbs: [create, get, update]}). [forbidden]'
