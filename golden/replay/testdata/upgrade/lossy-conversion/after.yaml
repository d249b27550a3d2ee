crds: 0
findings:
- action: no-op update
  id: lost
  level: finding
  message: 'The stored value "x" is lost at v1, to pruning or to conversion (the storage version is v2). Also on: label edit, status write. Remedy: ForLostInConversion.'
  new: true
  object: Widget default/w
  path: spec.fresh
  phase: after
  remedy: ForLostInConversion
  version: v1
ignored: []
notLookedAt: null
objects: 1
requests: 69
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
