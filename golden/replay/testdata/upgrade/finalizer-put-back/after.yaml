crds: 0
findings:
- action: delete with finalizer
  id: refused
  level: finding
  message: 'Refused at v1 by the API server: Forbidden: no new finalizers can be added if the object is being deleted, found new finalizers []string{"example.com/cleanup"}, after webhook "default.example.com" changed metadata.finalizers. Remedy: ForRestoredFinalizer.'
  new: true
  object: Widget default/w
  path: metadata.finalizers
  phase: after
  remedy: ForRestoredFinalizer
  version: v1
ignored: []
notLookedAt: null
objects: 1
requests: 28
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
