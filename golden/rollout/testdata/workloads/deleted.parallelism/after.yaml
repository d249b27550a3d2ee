finding:
- 'App demo/shop: reconcile (after): spec.parallelism: Job demo/train goes from 2 to 1, so it loses pods. Remedy: ForFewerPods. [deleted]'
