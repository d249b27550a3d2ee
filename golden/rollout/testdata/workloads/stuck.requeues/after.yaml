finding:
- 'App demo/shop: reconcile (after): The controller "app" asks to run again at once, for ever. Also on: recreate children. Remedy: ForEndlessRequeue. [stuck]'
