findings:
- action: no-op update
  id: lost
  message: 'The stored value "gold" is lost at v1, in the patch of webhook "default.example.com". Also on: label edit, replace, re-apply. Remedy: serve the defaulter with defaulting.Register, which leaves stored values and unknown fields alone.'
  object: Widget default/w
  path: spec.tier
  phase: after
  remedy: serve the defaulter with defaulting.Register, which leaves stored values and unknown fields alone
objects: 1
requests: 36
skipped: []
unjudged: []
warnings: []
