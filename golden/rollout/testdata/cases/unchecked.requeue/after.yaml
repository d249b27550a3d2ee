warnings:
- 'App default/web: reconcile (after): The controller "app" still asks to be called again after a delay, and what it does once time has passed was not seen. Also on: recreate children. Remedy: ForPolling. [unchecked]'
