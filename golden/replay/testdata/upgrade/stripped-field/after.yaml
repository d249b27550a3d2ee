crds: 0
findings:
- action: no-op update
  id: lost
  level: finding
  message: 'The stored value "gold" is lost at v1, in the patch of webhook "default.example.com". Also on: label edit, replace, re-apply. Remedy: serve the defaulter with defaulting.Register, which leaves stored values and unknown fields alone.'
  new: true
  object: Widget default/w
  path: spec.tier
  phase: after
  remedy: serve the defaulter with defaulting.Register, which leaves stored values and unknown fields alone
  version: v1
ignored: []
notLookedAt: null
objects: 1
requests: 36
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
