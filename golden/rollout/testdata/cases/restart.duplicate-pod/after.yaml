findings:
- 'App default/web: reconcile (after): Another Pod is made beside Pod default/web-head, so the same pods are started again. Remedy: ForDuplicateChild. [restart]'
