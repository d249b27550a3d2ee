crds: 0
findings:
- action: replace
  id: lost
  level: finding
  message: 'The stored value "token-0" becomes "token-2" at v1, in the patch of webhook "default.example.com". Remedy: ForOverwrittenValue.'
  new: true
  object: Widget default/w
  path: spec.fresh
  phase: after
  remedy: ForOverwrittenValue
  version: v1
ignored: []
notLookedAt: null
objects: 1
requests: 23
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
