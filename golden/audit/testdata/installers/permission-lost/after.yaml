warning:
- 'ClusterRole acme-manager: ServiceAccount acme/operator may no longer list pods across the cluster. Remedy: ForLostPermission({apiGroups: [""], resources: [pods], verbs: [list]}). [permission-lost]'
