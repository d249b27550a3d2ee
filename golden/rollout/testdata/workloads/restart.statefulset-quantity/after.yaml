finding:
- 'App demo/shop: reconcile (after): spec.template.spec.containers[0].resources.requests.memory: StatefulSet demo/web goes from "1Gi" to "1073741824", so its pods restart. Remedy: ForChangedTemplate. [restart]'
