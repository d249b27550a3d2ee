findings:
- action: status write
  id: refused
  message: 'Refused at v1 by webhook "check.example.com": status.phase is unknown. Remedy: on an update, refuse only what the update changes.'
  object: Widget default/w
  path: status.phase
  phase: after
  remedy: on an update, refuse only what the update changes
skipped: []
warnings: []
