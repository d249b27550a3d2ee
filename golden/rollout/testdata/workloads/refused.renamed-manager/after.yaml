finding:
- 'App demo/shop: reconcile (after): spec.replicas: The patch of Deployment demo/web is refused: conflict with "stack". Remedy: ForConflict. [refused]'
