crds: 0
findings:
- action: no-op update
  id: refused
  level: finding
  message: 'Refused at v1 by ValidatingAdmissionPolicy guard: over the limit. Also on: label edit, replace, re-apply, delete with finalizer, create. Remedy: on an update, refuse only what differs from oldObject.'
  new: true
  object: Widget default/big
  path: ""
  phase: after
  remedy: on an update, refuse only what differs from oldObject
  version: v1
ignored: []
notLookedAt: null
objects: 2
requests: 66
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
