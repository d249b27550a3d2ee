findings:
- action: status write
  id: refused
  message: 'Refused at v1 by webhook "check.example.com": status.phase is unknown. Remedy: wrap the validator with defaulting.NewValidator, which lets an update keep an error that the stored object has.'
  object: Widget default/w
  path: status.phase
  phase: after
  remedy: wrap the validator with defaulting.NewValidator, which lets an update keep an error that the stored object has
objects: 1
requests: 36
skipped: []
unjudged: []
warnings: []
