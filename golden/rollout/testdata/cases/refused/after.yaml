findings:
- 'App default/web: reconcile (after): spec.selector: The update of Deployment default/web is refused: Invalid value: {"matchLabels":{"app":"web","app.kubernetes.io/name":"web"}}: field is immutable, and the stored selector is {"matchLabels":{"app":"web"}}. Remedy: ForChangedSelector. [refused]'
