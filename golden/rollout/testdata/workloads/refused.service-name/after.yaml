finding:
- 'App demo/shop: reconcile (after): spec.serviceName: The patch of StatefulSet demo/web is refused: Forbidden: updates to statefulset spec are forbidden for spec.serviceName. Remedy: ForChangedImmutableField. [refused]'
