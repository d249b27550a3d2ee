finding:
- 'App demo/shop: reconcile (after): spec.suspend: Job demo/train goes from false to true, so it loses pods. Remedy: ForFewerPods. [deleted]'
