findings:
- 'App default/web: reconcile (after): The controller "app" keeps failing: terminal error: the App has no class. Also on: recreate children. Remedy: ForFailingReconcile. [stuck]'
