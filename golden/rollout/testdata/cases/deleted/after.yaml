findings:
- 'App default/web: reconcile (after): Deployment default/web is deleted. Remedy: go on finding a stored child by the name and labels that it has, and replace it only when its parent''s spec changes. [deleted]'
