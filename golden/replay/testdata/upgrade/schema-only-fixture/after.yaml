findings: []
objects: 1
requests: 29
skipped:
- default.example.com
unjudged:
- action: replace
  id: unchecked
  message: 'The outcome at v1 depends on webhook "default.example.com", and release 2 has no handler. Remedy: serve its webhooks: in Go with Release.Webhooks or Operator.Setup, from a shell with --to-webhooks.'
  object: Widget default/w
  path: ""
  phase: after
  remedy: 'serve its webhooks: in Go with Release.Webhooks or Operator.Setup, from a shell with --to-webhooks'
warnings: []
