findings: []
objects: 1
requests: 28
skipped: []
unjudged: []
warnings:
- action: no-op update
  id: refused
  message: 'Refused at v1 by webhook "check.example.com": no. It is so before the upgrade, so this action is not checked. Also on: label edit, replace, re-apply, delete with finalizer. Remedy: wrap the validator with defaulting.NewValidator, which lets an update keep an error that the stored object has.'
  object: Widget default/w
  path: ""
  phase: before
  remedy: wrap the validator with defaulting.NewValidator, which lets an update keep an error that the stored object has
