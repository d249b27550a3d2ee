findings: []
skipped: []
warnings:
- action: no-op update
  id: refused
  message: 'Refused at v1 by webhook "check.example.com": no. It is so before the upgrade, so this action is not checked. Also on: label edit, replace, re-apply, delete with finalizer. Remedy: on an update, refuse only what the update changes.'
  object: Widget default/w
  path: ""
  phase: before
  remedy: on an update, refuse only what the update changes
