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
  message: 'The storage version v1 lacks the field, so it is lost unless the conversion webhook moves or keeps it. Remedy: ForUntestedConversion.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.tls
  remedy: ForUntestedConversion
  version: v2
webhooks: 1
