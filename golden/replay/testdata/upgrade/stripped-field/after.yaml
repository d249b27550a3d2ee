crds: 0
findings:
- action: no-op update
  id: lost
  level: finding
  message: 'The stored value "gold" is lost at v1, in the patch of webhook "default.example.com". Also on: label edit, replace, re-apply. Remedy: ForOverwrittenValue.'
  new: true
  object: Widget default/w
  path: spec.tier
  phase: after
  remedy: ForOverwrittenValue
  version: v1
ignored: []
notLookedAt: null
objects: 1
requests: 33
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
