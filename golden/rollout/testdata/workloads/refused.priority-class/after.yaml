finding:
- 'App demo/shop: reconcile (after): value: The patch of PriorityClass demo is refused: Invalid value: 20: field is immutable. Remedy: ForChangedImmutableField. [refused]'
