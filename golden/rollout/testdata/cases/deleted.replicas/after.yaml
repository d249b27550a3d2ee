findings:
- 'App default/web: reconcile (after): spec.replicas: Deployment default/web goes from 2 to 1, so it loses pods. Remedy: keep a live child''s size unless its parent''s spec changes, and apply a new default only on create, with defaulting.Register. [deleted]'
