finding:
- 'App demo/shop: reconcile (after): The operator deletes a running Pod of DaemonSet demo/web. Remedy: ForStoppedPods. [restart]'
