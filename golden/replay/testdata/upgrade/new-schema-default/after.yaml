crds: 0
findings: []
ignored: []
notLookedAt: null
objects: 1
requests: 23
skipped: []
unjudged: []
verdict: passed
warnings:
- action: get
  id: defaulted
  level: warning
  message: 'The schema default is now true at v1, so every reader sees the object change, though nobody wrote to it. Remedy: ForDefaultedValue.'
  new: true
  object: Widget default/w
  path: spec.network.publish
  phase: after
  remedy: ForDefaultedValue
  version: v1
webhooks: 0
