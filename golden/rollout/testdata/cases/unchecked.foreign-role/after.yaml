unjudged:
- 'ServiceAccount system/operator: reconcile (after): Whether the operator may get, list, update, watch apps.example.com depends on ClusterRole edit, which the release does not ship. Remedy: ForUnknownRole. [unchecked]'
- 'ServiceAccount system/operator: reconcile (after): Whether the operator may list, watch statefulsets.apps depends on ClusterRole edit, which the release does not ship. Remedy: ForUnknownRole. [unchecked]'
- 'ServiceAccount system/operator: reconcile (after): Whether the operator may create, list, update, watch deployments.apps depends on ClusterRole edit, which the release does not ship. Remedy: ForUnknownRole. [unchecked]'
- 'ServiceAccount system/operator: reconcile (after): Whether the operator may create, list, watch services depends on ClusterRole edit, which the release does not ship. Remedy: ForUnknownRole. [unchecked]'
- 'ServiceAccount system/operator: reconcile (after): Whether the operator may update apps.example.com/status depends on ClusterRole edit, which the release does not ship. Remedy: ForUnknownRole. [unchecked]'
