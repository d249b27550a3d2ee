warnings:
- 'App default/web: reconcile (after): spec.replicas: Deployment default/web goes from 2 to 3. Remedy: ForChange. [changed]'
