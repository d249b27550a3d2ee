crds: 0
findings: []
ignored: []
notLookedAt: null
objects: 1
requests: 22
skipped:
- default.example.com
unjudged:
- action: replace
  id: unchecked
  level: unjudged
  message: 'The outcome at v1 depends on webhook "default.example.com", and release 2 has no handler. Remedy: ForSkippedWebhook.'
  new: true
  object: Widget default/w
  path: ""
  phase: after
  remedy: ForSkippedWebhook
  version: v1
verdict: incomplete
warnings: []
webhooks: 0
