crds: 0
findings:
- action: no-op update
  id: refused
  level: finding
  message: 'Refused at v1 by ValidatingAdmissionPolicy guard: over the limit. Also on: label edit, replace, re-apply, delete with finalizer, create. Remedy: ForRefusingPolicy.'
  new: true
  object: Widget default/big
  path: ""
  phase: after
  remedy: ForRefusingPolicy
  version: v1
ignored: []
notLookedAt: null
objects: 2
requests: 41
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
