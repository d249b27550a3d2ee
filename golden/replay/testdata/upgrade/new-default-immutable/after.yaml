crds: 0
findings:
- action: no-op update
  id: refused
  level: finding
  message: 'Refused at v1 by the CRD: Value is immutable, after webhook "default.example.com" changed spec.network.publish. Also on: label edit, replace, re-apply, delete with finalizer. Remedy: ForNewDefault.'
  new: true
  object: Widget default/w
  path: spec.network
  phase: after
  remedy: ForNewDefault
  version: v1
ignored: []
notLookedAt: null
objects: 2
requests: 45
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
