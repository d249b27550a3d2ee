finding:
- 'App demo/shop: reconcile (after): spec.template.metadata.labels.tier: Deployment demo/web lacks the field, and gets the value "web", so its pods restart. Remedy: ForNewTemplateKey("tier"). [restart]'
