finding:
- 'App demo/shop: reconcile (after): spec: The patch of PodDisruptionBudget demo/web is refused: Invalid value: set only one of minAvailable and maxUnavailable. Also on: recreate children. Remedy: ForRefusedWrite. [refused]'
