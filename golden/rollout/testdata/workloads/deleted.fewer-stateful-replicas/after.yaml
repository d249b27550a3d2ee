finding:
- 'App demo/shop: reconcile (after): spec.replicas: StatefulSet demo/web goes from 2 to 1, so it loses pods. Remedy: ForFewerPods. [deleted]'
