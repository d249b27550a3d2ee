finding:
- 'App demo/shop: reconcile (after): spec.containers[0].image: Pod demo/head goes from "example.com/web:1" to "example.com/web:2", so its container restarts. Remedy: ForChangedTemplate. [restart]'
