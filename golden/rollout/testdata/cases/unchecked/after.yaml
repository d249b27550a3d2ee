warnings:
- 'the operator: reconcile (after): The runnable manager.RunnableFunc was not run. Remedy: do in Options.World what it would do to the cluster. [unchecked]'
