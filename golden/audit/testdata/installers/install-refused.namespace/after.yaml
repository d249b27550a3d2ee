finding:
- 'Namespace acme: It is now among the chart''s templates, but the one in the cluster is no part of the Helm release, so helm upgrade refuses to start. Remedy: ForUnownedObject. [install-refused]'
