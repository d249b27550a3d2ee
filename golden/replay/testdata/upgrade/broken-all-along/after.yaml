crds: 0
findings: []
ignored: []
notLookedAt: null
objects: 1
requests: 28
skipped: []
unjudged: []
verdict: passed
warnings:
- action: no-op update
  id: refused
  level: warning
  message: 'Refused at v1 by webhook "check.example.com": no. It is so before the upgrade, so this action is not checked. Also on: label edit, replace, re-apply, delete with finalizer. Remedy: if the rule is new and depends on the object alone, put it under defaulting.Tightened, behind defaulting.Register, so that an update may keep a stored value that breaks it; otherwise go on accepting what is stored.'
  new: false
  object: Widget default/w
  path: ""
  phase: before
  remedy: if the rule is new and depends on the object alone, put it under defaulting.Tightened, behind defaulting.Register, so that an update may keep a stored value that breaks it; otherwise go on accepting what is stored
  version: v1
webhooks: 0
