crds: 1
findings:
- file: the new release
  id: version-unserved
  level: finding
  line: 1
  message: 'The new CRD lacks the served version v1, so its clients fail, and so does every apply to an object whose managedFields name it. Remedy: ForRemovedVersion(v1).'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  remedy: ForRemovedVersion(v1)
  version: v1
ignored: []
notLookedAt: null
objects: 0
requests: 0
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
