finding:
- 'App demo/shop: reconcile (after): spec.ordinals: Kubernetes deletes a running Pod of StatefulSet demo/web, which lacks the field, and gets the value {"start":1}. Remedy: ForStoppedPods. [restart]'
