warnings:
- 'the operator: reconcile (after): The runnable manager.RunnableFunc was not run. Remedy: ForRunnableNotRun. [unchecked]'
