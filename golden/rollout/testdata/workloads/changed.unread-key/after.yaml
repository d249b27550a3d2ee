warning:
- 'App demo/shop: reconcile (after): data.notes: ConfigMap demo/settings loses the value "none". Remedy: ForChange. [changed]'
