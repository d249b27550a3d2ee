warnings:
- 'the operator: reconcile (after): The events of rollout_test.ownSource were not waited for. Remedy: ForUnknownSource. [unchecked]'
