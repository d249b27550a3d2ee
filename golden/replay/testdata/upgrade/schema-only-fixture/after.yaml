crds: 0
findings: []
ignored: []
notLookedAt: null
objects: 1
requests: 29
skipped:
- default.example.com
unjudged:
- action: replace
  id: unchecked
  level: unjudged
  message: 'The outcome at v1 depends on webhook "default.example.com", and release 2 has no handler. Remedy: serve its webhooks: in Go with Release.Webhooks or Operator.Setup, from a shell with --to-webhooks.'
  new: true
  object: Widget default/w
  path: ""
  phase: after
  remedy: 'serve its webhooks: in Go with Release.Webhooks or Operator.Setup, from a shell with --to-webhooks'
  version: v1
verdict: incomplete
warnings: []
webhooks: 0
