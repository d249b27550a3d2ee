warning:
- 'App demo/shop: reconcile (after): spec.replicas: StatefulSet demo/web goes from 2 to 3. Remedy: ForChange. [changed]'
