crds: 0
findings:
- action: no-op update
  id: refused
  level: finding
  message: 'Refused at v1 by the CRD: no such key: tier evaluating rule: self.tier != ''''. Also on: label edit, status write, replace, re-apply, delete with finalizer, create. Also for: Widget default/c. Remedy: ForRuleThatReadsAbsentField.'
  new: true
  object: Widget default/a
  path: spec
  phase: after
  remedy: ForRuleThatReadsAbsentField
  version: v1
- action: no-op update
  id: refused
  level: finding
  message: 'Refused at v1 by the CRD: no such key: size evaluating rule: self.size > 0. Also on: label edit, status write, replace, re-apply, delete with finalizer, create. Remedy: ForRuleThatReadsAbsentField.'
  new: true
  object: Widget default/b
  path: spec
  phase: after
  remedy: ForRuleThatReadsAbsentField
  version: v1
ignored: []
notLookedAt: null
objects: 3
requests: 60
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
