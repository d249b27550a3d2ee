finding:
- 'App demo/shop: reconcile (after): spec.template.spec.containers[0].image: StatefulSet demo/web goes from "example.com/web:1" to "example.com/web:2", so its pods restart. Remedy: ForChangedTemplate. [restart]'
