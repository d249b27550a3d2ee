warning:
- 'App demo/shop: recreate children (after): spec.template.metadata.labels[app.kubernetes.io/managed-by]: Deployment demo/web has the value "stack", and the parent''s "Helm" when it is made again. Remedy: ForDisplacedKey. [changed]'
