warning:
- 'App demo/shop: reconcile (after): spec.serviceName: StatefulSet demo/web goes from "web" to "peers". Remedy: ForChange. [changed]'
