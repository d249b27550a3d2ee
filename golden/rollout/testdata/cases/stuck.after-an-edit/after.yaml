findings:
- 'App default/web: edit (after): The controller "app" keeps failing: the App has changed. Remedy: ForFailingReconcile. [stuck]'
