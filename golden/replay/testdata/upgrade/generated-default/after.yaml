crds: 0
findings:
- action: replace
  id: lost
  level: finding
  message: 'The stored value "token-0" becomes "token-2" at v1, in the patch of webhook "default.example.com". Remedy: serve the defaulter with defaulting.Register, which leaves stored values and unknown fields alone.'
  new: true
  object: Widget default/w
  path: spec.fresh
  phase: after
  remedy: serve the defaulter with defaulting.Register, which leaves stored values and unknown fields alone
  version: v1
ignored: []
notLookedAt: null
objects: 1
requests: 37
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
