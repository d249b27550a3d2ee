finding:
- 'App demo/shop: reconcile (after): provisioner: The patch of StorageClass demo is refused: Invalid value: "example.com/ssd": field is immutable. Remedy: ForChangedImmutableField. [refused]'
