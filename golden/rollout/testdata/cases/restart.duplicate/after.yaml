findings:
- 'App default/web: reconcile (after): Another Deployment is made beside Deployment default/web-7d9f8b6c54, so the same pods are started again. Remedy: ForDuplicateChild. [restart]'
