warnings:
- 'App default/web: reconcile (before): spec.template.metadata.annotations[example.com/started]: Deployment default/web goes from "<time>" to "<time>", so its pods restart. It is so before the upgrade too. Remedy: ForChangedTemplateKey. [restart]'
