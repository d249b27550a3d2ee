crds: 0
findings:
- action: no-op update
  id: generation
  level: finding
  message: 'The generation rises at v1, because webhook "default.example.com" sets the field on an existing object. Also on: label edit, replace, re-apply. Remedy: ForNewDefault.'
  new: true
  object: Widget default/w
  path: spec.fresh
  phase: after
  remedy: ForNewDefault
  version: v1
ignored: []
notLookedAt: null
objects: 1
requests: 29
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
