crds: 0
findings: []
ignored: []
notLookedAt: null
objects: 1
requests: 33
skipped: []
unjudged: []
verdict: passed
warnings:
- action: no-op update
  id: refused
  level: warning
  message: 'Refused at v1 by webhook "check.example.com": unknown annotation. Also on: label edit, re-apply, delete with finalizer. Remedy: if the rule is new and depends on the object alone, put it under defaulting.Tightened, behind defaulting.Register, so that an update may keep a stored value that breaks it; otherwise go on accepting what is stored.'
  new: true
  object: Widget default/w
  path: ""
  phase: rollback
  remedy: if the rule is new and depends on the object alone, put it under defaulting.Tightened, behind defaulting.Register, so that an update may keep a stored value that breaks it; otherwise go on accepting what is stored
  version: v1
webhooks: 0
