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
- action: get
  id: defaulted
  level: warning
  message: 'The schema default is now true at v1, so every reader sees the object change, though nobody wrote to it. Remedy: keep the schema''s defaults as they were, and apply the new one where the field is read, or on create with defaulting.Register; if every controller takes it to mean what it had before, ignore this.'
  new: true
  object: Widget default/w
  path: spec.network.publish
  phase: after
  remedy: keep the schema's defaults as they were, and apply the new one where the field is read, or on create with defaulting.Register; if every controller takes it to mean what it had before, ignore this
  version: v1
webhooks: 0
