crds: 0
findings:
- action: no-op update
  id: refused
  level: finding
  message: 'Refused at v1 by webhook "check.example.com": spec.tier: Unsupported value. Also on: label edit, replace, re-apply, delete with finalizer, create. Remedy: ForStricterValidator.'
  new: true
  object: Widget default/w
  path: spec.tier
  phase: after
  remedy: ForStricterValidator
  version: v1
ignored: []
notLookedAt: null
objects: 2
requests: 37
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
