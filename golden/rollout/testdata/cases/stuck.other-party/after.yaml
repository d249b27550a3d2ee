findings:
- 'App default/web: reconcile (after): The controller "app" keeps failing: Secret "token" not found. Also on: recreate children. Remedy: ForFailingReconcile. [stuck]'
