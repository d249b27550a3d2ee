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
  message: 'No mutating webhook gets UPDATE at this version, so its clients bypass webhook "default.example.com" of "widgets". Remedy: ForUncoveredVersion(v1).'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  remedy: ForUncoveredVersion(v1)
  version: v1
webhooks: 2
