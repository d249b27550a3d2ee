findings:
- action: no-op update
  id: refused
  message: 'Refused at v1 by the CRD: no such key: tier evaluating rule: self.tier != ''''. Also on: label edit, status write, replace, re-apply, delete with finalizer. Also for: Widget default/c. Remedy: make the rule pass for what is already stored: guard optional fields with has(), and put a new constraint on the field itself, where an unchanged value is forgiven.'
  object: Widget default/a
  path: spec
  phase: after
  remedy: 'make the rule pass for what is already stored: guard optional fields with has(), and put a new constraint on the field itself, where an unchanged value is forgiven'
- action: no-op update
  id: refused
  message: 'Refused at v1 by the CRD: no such key: size evaluating rule: self.size > 0. Also on: label edit, status write, replace, re-apply, delete with finalizer. Remedy: make the rule pass for what is already stored: guard optional fields with has(), and put a new constraint on the field itself, where an unchanged value is forgiven.'
  object: Widget default/b
  path: spec
  phase: after
  remedy: 'make the rule pass for what is already stored: guard optional fields with has(), and put a new constraint on the field itself, where an unchanged value is forgiven'
skipped: []
warnings: []
