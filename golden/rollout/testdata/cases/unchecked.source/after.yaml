warnings:
- 'the operator: reconcile (after): The events of the source rollout_test.ownSource were not waited for. Remedy: watch a source.Channel directly, or ignore this if the source sends no event in a test. [unchecked]'
