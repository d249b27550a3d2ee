warnings:
- 'the operator: reconcile (after): The events of the source rollout_test.ownSource were not waited for. Remedy: ForUnknownSource. [unchecked]'
