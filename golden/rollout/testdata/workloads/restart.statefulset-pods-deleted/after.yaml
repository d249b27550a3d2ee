finding:
- 'App demo/shop: reconcile (after): The operator deletes a running Pod of StatefulSet demo/web. Remedy: ForStoppedPods. [restart]'
