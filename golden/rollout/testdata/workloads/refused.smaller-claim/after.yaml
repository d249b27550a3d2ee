finding:
- 'App demo/shop: reconcile (after): spec.resources.requests.storage: The patch of PersistentVolumeClaim demo/data is refused: Forbidden: field can not be less than status.capacity. Remedy: ForRefusedWrite. [refused]'
