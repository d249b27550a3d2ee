findings:
- 'App default/web: reconcile (after): Deployment default/web is deleted. Remedy: ForDeletedChild. [deleted]'
