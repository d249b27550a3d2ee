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
  id: replace-wipes
  level: warning
  line: 1
  message: 'v1 lacks the field and no mutating webhook sees an UPDATE there, so unless conversion renames it, a replace through v1 wipes it. Remedy: ForReplaceThatWipes.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.tls
  remedy: ForReplaceThatWipes
  version: v2
webhooks: 1
