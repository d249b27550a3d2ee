warnings:
- 'the operator: reconcile (after): The events of *cache.informerCache were not waited for. Remedy: ForUnknownSource. [unchecked]'
