findings:
- action: no-op update
  id: refused
  message: 'Refused at v1 by webhook "check.example.com": spec.tier: Unsupported value. Also on: label edit, replace, re-apply, delete with finalizer. Remedy: on an update, refuse only what the update changes.'
  object: Widget default/w
  path: spec.tier
  phase: after
  remedy: on an update, refuse only what the update changes
skipped: []
warnings: []
