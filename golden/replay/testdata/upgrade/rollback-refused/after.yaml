crds: 0
findings: []
ignored: []
notLookedAt: null
objects: 1
requests: 30
skipped: []
unjudged: []
verdict: passed
warnings:
- action: no-op update
  id: refused
  level: warning
  message: 'Refused at v1 by webhook "check.example.com": unknown annotation. Also on: label edit, re-apply, delete with finalizer. Remedy: ForStricterValidator.'
  new: true
  object: Widget default/w
  path: ""
  phase: rollback
  remedy: ForStricterValidator
  version: v1
webhooks: 0
