findings:
- 'App default/web: reconcile (after): spec.template.spec.containers[0].env: Deployment default/web lacks the field, and gets the value [{"name":"MODE","value":"fast"}], so its pods restart. Also for: App default/webx, App default/webxx. Remedy: ForChangedTemplate. [restart]'
