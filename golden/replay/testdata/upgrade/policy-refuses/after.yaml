findings:
- action: no-op update
  id: refused
  message: 'Refused at v1 by ValidatingAdmissionPolicy guard: spec.size is too big. Also on: label edit, replace, re-apply, delete with finalizer, create. Remedy: on an update, refuse only what differs from oldObject.'
  object: Widget default/w
  path: spec.size
  phase: after
  remedy: on an update, refuse only what differs from oldObject
objects: 1
requests: 29
skipped: []
unjudged: []
warnings: []
