findings:
- 'ServiceAccount system/operator: reconcile (after): Its roles do not let the operator list, watch endpointslices.discovery.k8s.io across the cluster. Its cache needs that, so the manager never starts. Remedy: ForMissingPermission(ServiceAccount system/operator, {apiGroups: ["discovery.k8s.io"], resources: [endpointslices], verbs: [list, watch]}). [forbidden]'
