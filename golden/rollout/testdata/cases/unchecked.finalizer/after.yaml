warnings:
- 'App default/web: delete parents (after): The finalizer "example.com/cleanup" is still there, and the controller asks to be called again after a delay. Remedy: make sure that it removes the finalizer once time has passed; if it waits for another party, play that in Options.World. [unchecked]'
