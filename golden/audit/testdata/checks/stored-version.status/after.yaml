crds: 1
findings:
- file: the new release
  id: stored-version
  level: finding
  line: 1
  message: 'The new CRD lacks the stored version v1, so the API server refuses it. Remedy: ForDroppedStoredVersion(v1).'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  remedy: ForDroppedStoredVersion(v1)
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
