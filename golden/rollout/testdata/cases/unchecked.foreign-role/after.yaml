unjudged:
- 'ServiceAccount system/operator: reconcile (after): The release does not ship ClusterRole edit, on which it depends whether the operator may get, list, update, watch apps.example.com; update apps.example.com/status; create, list, update, watch deployments.apps; create, list, watch services; list, watch statefulsets.apps. Remedy: ForUnknownRole. [unchecked]'
