finding:
- 'App demo/shop: reconcile (after): The operator deletes a running Pod of Deployment demo/web. Remedy: ForStoppedPods. [restart]'
