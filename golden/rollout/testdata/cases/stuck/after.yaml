findings:
- 'App default/web: reconcile (after): The controller "app" keeps failing: services "web" already exists. Remedy: the cache probably hides a stored child: select by a label only once every child has it. [stuck]'
