finding:
- 'App demo/shop: reconcile (after): spec.template.metadata.annotations.checksum: Deployment demo/web goes from "a1" to "b2", so its pods restart. It uses ConfigMap demo/settings, which has changed. Remedy: ForChangedConfiguration. [restart]'
warning:
- 'App demo/shop: reconcile (after): data[web.conf]: ConfigMap demo/settings goes from "workers 4" to "workers 8". Remedy: ForChange. [changed]'
