findings:
- 'App default/web: reconcile (after): The controller "app" keeps failing: no container runs here, so exec, attach and port-forward fail: put the call behind an interface, and have Operator.Setup give the reconciler a stub. Also on: recreate children. Remedy: ForFailingReconcile. [stuck]'
