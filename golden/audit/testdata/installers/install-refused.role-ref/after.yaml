finding:
- 'ClusterRoleBinding acme-binding: roleRef: The API server refuses the update: Invalid value: field is immutable. Remedy: ForImmutableManifest. [install-refused]'
warning:
- 'ClusterRole acme-manager: It leaves the chart, so helm upgrade deletes it. Remedy: ForPrunedObject. [pruned]'
