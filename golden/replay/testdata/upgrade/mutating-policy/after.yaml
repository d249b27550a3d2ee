findings:
- action: no-op update
  id: generation
  message: 'The generation rises at v1, because MutatingAdmissionPolicy fill sets the field on an existing object. Also on: label edit, replace, re-apply. Remedy: have the policy match CREATE alone, or take the value from oldObject on an update.'
  object: Widget default/w
  path: spec.fresh
  phase: after
  remedy: have the policy match CREATE alone, or take the value from oldObject on an update
objects: 1
requests: 33
skipped: []
unjudged: []
warnings: []
