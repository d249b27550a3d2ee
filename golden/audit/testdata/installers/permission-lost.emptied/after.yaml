finding:
- 'ClusterRole acme-manager: ServiceAccount acme/operator no longer holds ClusterRole acme-manager in effect, since that has no rules. It may no longer get, list pods; get, list, watch widgets.acme.example.com. Remedy: ForLostRole. [permission-lost]'
