findings:
- 'App default/web: reconcile (after): The controller "app" keeps failing: the last step fails. Also on: recreate children. Remedy: ForFailingReconcile. [stuck]'
