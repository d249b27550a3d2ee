findings:
- action: no-op update
  id: refused
  message: 'Refused at v1 by webhook "check.example.com": spec.tier: Unsupported value. Also on: label edit, replace, re-apply, delete with finalizer, create. Remedy: wrap the validator with defaulting.NewValidator, which lets an update keep an error that the stored object has.'
  object: Widget default/w
  path: spec.tier
  phase: after
  remedy: wrap the validator with defaulting.NewValidator, which lets an update keep an error that the stored object has
objects: 2
requests: 62
skipped: []
unjudged: []
warnings: []
