crds: 1
findings: []
ignored: []
notLookedAt: null
objects: 0
requests: 0
skipped: []
unjudged: []
verdict: passed
warnings:
- file: the release
  id: not-stored
  level: warning
  line: 1
  message: 'The storage version v1 lacks the field, so it is lost unless the conversion webhook moves or keeps it. Remedy: test the conversion with laws.RoundTrip.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.tls
  remedy: test the conversion with laws.RoundTrip
  version: v2
webhooks: 1
