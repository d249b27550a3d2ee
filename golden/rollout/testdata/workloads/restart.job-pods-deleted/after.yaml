finding:
- 'App demo/shop: reconcile (after): The operator deletes a running Pod of Job demo/train. Remedy: ForStoppedPods. [restart]'
