findings: []
skipped: []
warnings:
- action: no-op update
  id: refused
  message: 'Refused at v1 by webhook "check.example.com": unknown annotation. Also on: label edit, re-apply, delete with finalizer. Remedy: on an update, refuse only what the update changes.'
  object: Widget default/w
  path: ""
  phase: rollback
  remedy: on an update, refuse only what the update changes
