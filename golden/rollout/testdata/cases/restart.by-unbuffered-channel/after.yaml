findings:
- 'App default/web: reconcile (after): spec.template.metadata.labels.tier: Deployment default/web lacks the field, and gets the value "web", so its pods restart. Remedy: add the key to new children only, with podmeta.Result.NewChildrenOnly(live, "tier"). [restart]'
