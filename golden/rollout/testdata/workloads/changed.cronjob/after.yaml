warning:
- 'App demo/shop: reconcile (after): spec.jobTemplate.spec.template.metadata.labels.tier: CronJob demo/backup lacks the field, and gets the value "web". Remedy: ForChange. [changed]'
