crds: 0
findings:
- action: status write
  id: refused
  level: finding
  message: 'Refused at v1 by webhook "check.example.com": status.phase is unknown. Remedy: if the rule is new and depends on the object alone, put it under defaulting.Tightened, behind defaulting.Register, so that an update may keep a stored value that breaks it; otherwise go on accepting what is stored.'
  new: true
  object: Widget default/w
  path: status.phase
  phase: after
  remedy: if the rule is new and depends on the object alone, put it under defaulting.Tightened, behind defaulting.Register, so that an update may keep a stored value that breaks it; otherwise go on accepting what is stored
  version: v1
ignored: []
notLookedAt: null
objects: 1
requests: 36
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
