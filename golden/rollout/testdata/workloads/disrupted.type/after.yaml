finding:
- 'App demo/shop: reconcile (after): spec.type: Service demo/web goes from "ClusterIP" to "NodePort". Remedy: ForChangedService. [disrupted]'
