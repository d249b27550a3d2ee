crds: 0
findings:
- action: status write
  id: refused
  level: finding
  message: 'Refused at v1 by webhook "check.example.com": status.phase is unknown. Remedy: ForStricterValidator.'
  new: true
  object: Widget default/w
  path: status.phase
  phase: after
  remedy: ForStricterValidator
  version: v1
ignored: []
notLookedAt: null
objects: 1
requests: 22
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
