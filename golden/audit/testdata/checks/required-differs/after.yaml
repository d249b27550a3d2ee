crds: 1
findings:
- file: the release
  id: required-differs
  level: finding
  line: 1
  message: 'The field is required here but not in v1, so an object that was created there without it cannot be edited through v2. Remedy: ForRequiredField.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.size
  remedy: ForRequiredField
  version: v2
ignored: []
notLookedAt: null
objects: 0
requests: 0
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
