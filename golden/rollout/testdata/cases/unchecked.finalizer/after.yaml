warnings:
- 'App default/web: delete parents (after): The finalizer "example.com/cleanup" is still there, and the controller asks to be called again after a delay. Remedy: ForDelayedFinalizer. [unchecked]'
