findings:
- 'App default/web: reconcile (after): spec.template.metadata.labels.tier: Deployment default/web lacks the field, and gets the value "web", so its pods restart. Remedy: ForNewTemplateKey("tier"). [restart]'
