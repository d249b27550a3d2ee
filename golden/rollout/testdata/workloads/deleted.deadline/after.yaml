finding:
- 'App demo/shop: reconcile (after): spec.activeDeadlineSeconds: Job demo/train lacks the field, and gets the value 86400, so its pods are stopped once it has run that long. Remedy: ForNewDeadline. [deleted]'
