findings:
- 'App default/web: reconcile (after): The controller "app" keeps failing: services "web" already exists. Remedy: ForHiddenChild. [stuck]'
