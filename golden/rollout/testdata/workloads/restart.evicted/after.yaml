finding:
- 'App demo/shop: reconcile (after): The operator evicts a running Pod of Deployment demo/web. Remedy: ForStoppedPods. [restart]'
