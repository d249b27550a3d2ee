findings:
- 'App default/web: reconcile (after): Deployment default/web cannot replace a Pod that it loses: admission webhook "pods.example.com" denied the request: the label tier is required. Remedy: ForRefusedPod. [refused]'
