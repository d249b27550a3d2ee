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
- file: the new release
  id: version-unserved
  level: warning
  line: 1
  message: 'The version is no longer served, so any client or manifest that still uses it fails. Remedy: ForUnservedVersion.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  remedy: ForUnservedVersion
  version: v1
webhooks: 0
