warning:
- 'App demo/shop: reconcile (after): spec.selector.tier: Service demo/web lacks the field, and gets the value "web". Remedy: ForChange. [changed]'
