findings:
- action: no-op update
  id: refused
  message: 'Refused at v1 by ValidatingAdmissionPolicy guard: over the limit. Also on: label edit, replace, re-apply, delete with finalizer, create. Remedy: on an update, refuse only what differs from oldObject.'
  object: Widget default/big
  path: ""
  phase: after
  remedy: on an update, refuse only what differs from oldObject
objects: 2
requests: 66
skipped: []
unjudged: []
warnings: []
