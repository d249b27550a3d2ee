crds: 1
findings:
- file: the release
  id: version-uncovered
  level: finding
  line: 1
  message: 'No validating webhook gets CREATE and UPDATE at this version, so its clients bypass webhook "validate.example.com" of "widgets". Remedy: ForUncoveredVersion(v1).'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  remedy: ForUncoveredVersion(v1)
  version: v1
ignored: []
notLookedAt: null
objects: 0
requests: 0
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 2
