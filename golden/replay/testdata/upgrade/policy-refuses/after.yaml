crds: 0
findings:
- action: no-op update
  id: refused
  level: finding
  message: 'Refused at v1 by ValidatingAdmissionPolicy guard: spec.size is too big. Also on: label edit, replace, re-apply, delete with finalizer, create. Remedy: ForRefusingPolicy.'
  new: true
  object: Widget default/w
  path: spec.size
  phase: after
  remedy: ForRefusingPolicy
  version: v1
ignored: []
notLookedAt: null
objects: 1
requests: 19
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
