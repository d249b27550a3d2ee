findings: []
objects: 1
requests: 33
skipped: []
unjudged: []
warnings:
- action: no-op update
  id: refused
  message: 'Refused at v1 by webhook "check.example.com": unknown annotation. Also on: label edit, re-apply, delete with finalizer. Remedy: wrap the validator with defaulting.NewValidator, which lets an update keep an error that the stored object has.'
  object: Widget default/w
  path: ""
  phase: rollback
  remedy: wrap the validator with defaulting.NewValidator, which lets an update keep an error that the stored object has
