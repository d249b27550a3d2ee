finding:
- 'ClusterRole acme-manager: ServiceAccount acme/operator no longer holds ClusterRole acme-manager, since the new release lacks ClusterRole acme-manager. It may no longer get, list pods; get, list, watch widgets.acme.example.com. Remedy: ForLostRole. [permission-lost]'
