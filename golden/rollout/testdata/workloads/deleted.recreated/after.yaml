finding:
- 'App demo/shop: reconcile (after): StatefulSet demo/web is deleted. Remedy: ForDeletedChild. [deleted]'
warning:
- 'App demo/shop: recreate children (after): spec.serviceName: StatefulSet demo/web goes from "web" to "peers" when it is made again. Remedy: ForChange. [changed]'
