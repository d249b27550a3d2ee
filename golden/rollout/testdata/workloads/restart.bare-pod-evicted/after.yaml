finding:
- 'App demo/shop: reconcile (after): The operator evicts Pod demo/head. Remedy: ForStoppedPods. [restart]'
