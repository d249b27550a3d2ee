finding:
- 'ClusterRole acme-manager: ServiceAccount acme/controller no longer holds ClusterRole acme-manager. It may no longer get, list pods; get, list, watch widgets.acme.example.com. Remedy: ForLostRole. [permission-lost]'
warning:
- 'ServiceAccount acme/operator: It leaves the chart, so helm upgrade deletes it. Remedy: ForPrunedObject. [pruned]'
