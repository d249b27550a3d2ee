findings:
- 'App default/web: reconcile (after): spec.replicas: Deployment default/web goes from 2 to 1, so it loses pods. Remedy: ForFewerPods. [deleted]'
