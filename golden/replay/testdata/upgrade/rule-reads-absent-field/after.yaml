crds: 0
findings:
- action: no-op update
  id: refused
  level: finding
  message: 'Refused at v1 by the CRD: no such key: tier evaluating rule: self.tier != ''''. Also on: label edit, status write, replace, re-apply, delete with finalizer, create. Remedy: ForRuleThatReadsAbsentField.'
  new: true
  object: Widget default/w
  path: spec
  phase: after
  remedy: ForRuleThatReadsAbsentField
  version: v1
ignored: []
notLookedAt: null
objects: 1
requests: 20
skipped:
- default.example.com
unjudged: []
verdict: incomplete
warnings: []
webhooks: 0
