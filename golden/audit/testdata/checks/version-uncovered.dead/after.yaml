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
  id: version-uncovered
  level: warning
  line: 1
  message: 'No mutating webhook gets CREATE and UPDATE at this version, so its clients bypass webhook "default.example.com" of "widgets". Remedy: ForUncoveredVersion(v2).'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  remedy: ForUncoveredVersion(v2)
  version: v2
webhooks: 1
