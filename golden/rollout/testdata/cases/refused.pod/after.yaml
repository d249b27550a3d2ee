findings:
- 'App default/web: reconcile (after): The create of Pod default/web-5390aa33cf0-* by kube-controller-manager is refused: admission webhook "pods.example.com" denied the request: the label tier is required. Also on: recreate children. Remedy: ForRefusedPod. [refused]'
