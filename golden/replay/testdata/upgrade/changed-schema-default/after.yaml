crds: 0
findings:
- action: replace
  id: lost
  level: finding
  message: 'The stored value 1 becomes 2 at v1, because the manifest omits it and a schema gives another default. Remedy: ForLostSchemaDefault.'
  new: true
  object: Widget default/w
  path: spec.size
  phase: after
  remedy: ForLostSchemaDefault
  version: v1
ignored: []
notLookedAt: null
objects: 1
requests: 16
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
