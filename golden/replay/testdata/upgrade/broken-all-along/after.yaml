crds: 0
findings: []
ignored: []
notLookedAt: null
objects: 1
requests: 18
skipped: []
unjudged: []
verdict: passed
warnings:
- action: no-op update
  id: refused
  level: warning
  message: 'Refused at v1 by webhook "check.example.com": no. It is so before the upgrade, so this action is not checked. Also on: label edit, replace, re-apply, delete with finalizer. Remedy: ForStricterValidator.'
  new: false
  object: Widget default/w
  path: ""
  phase: before
  remedy: ForStricterValidator
  version: v1
webhooks: 0
