finding:
- 'ClusterRole acme-manager: ServiceAccount acme/operator no longer holds ClusterRole acme-manager, since helm upgrade deletes ClusterRole acme-manager, which is now a hook or under crds/. It may no longer get, list pods; get, list, watch widgets.acme.example.com. Remedy: ForLostRole. [permission-lost]'
