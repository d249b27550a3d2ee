warning:
- 'App demo/shop: reconcile (after): spec.template.metadata.labels.tier: StatefulSet demo/web lacks the field, and gets the value "web", so its pods will restart once its partition is lowered. Remedy: ForChange. [changed]'
