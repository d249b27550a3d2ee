crds: 0
findings:
- action: get
  id: lost
  level: finding
  message: 'The stored value "gold" is lost at v1, because the schema prunes it. Also on: no-op update, label edit, status write, replace, re-apply. Remedy: ForPrunedValue.'
  new: true
  object: Widget default/w
  path: spec.tier
  phase: after
  remedy: ForPrunedValue
  version: v1
ignored: []
notLookedAt: null
objects: 1
requests: 27
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
