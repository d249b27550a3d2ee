findings:
- action: no-op update
  id: lost
  message: 'The stored value "gold" is lost at v1, in the patch of webhook "default.example.com". Also on: label edit, replace, re-apply. Remedy: wrap the defaulter with defaulting.New, which leaves stored values and unknown fields alone.'
  object: Widget default/w
  path: spec.tier
  phase: after
  remedy: wrap the defaulter with defaulting.New, which leaves stored values and unknown fields alone
objects: 1
requests: 36
skipped: []
unjudged: []
warnings: []
