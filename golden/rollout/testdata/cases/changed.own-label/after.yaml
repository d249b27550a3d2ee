warnings:
- 'App default/web: reconcile (after): metadata.labels.tier: Deployment default/web lacks the field, and gets the value "web". Remedy: ForChange. [changed]'
