warning:
- 'App demo/shop: reconcile (after): data[web.conf]: ConfigMap demo/settings goes from "workers 4" to "workers 8". Remedy: ForChange. [changed]'
