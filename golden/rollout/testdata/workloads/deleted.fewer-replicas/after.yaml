finding:
- 'App demo/shop: reconcile (after): spec.replicas: Deployment demo/web goes from 2 to 1, so it loses pods. Remedy: ForFewerPods. [deleted]'
