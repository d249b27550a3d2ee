findings:
- action: get
  id: lost
  message: 'The stored value "gold" is lost at v1, because the schema prunes it. Also on: no-op update, label edit, status write, replace, re-apply. Remedy: keep the field in the schema until no object has it.'
  object: Widget default/w
  path: spec.tier
  phase: after
  remedy: keep the field in the schema until no object has it
objects: 1
requests: 30
skipped: []
unjudged: []
warnings: []
