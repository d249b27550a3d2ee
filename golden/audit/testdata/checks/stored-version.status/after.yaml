crds: 1
findings:
- file: the new release
  id: stored-version
  level: finding
  line: 1
  message: 'The new CRD lacks the stored version v1, so the API server refuses it. Remedy: keep v1 in spec.versions (served: false is enough), or first retire it: make a version that both CRDs have the storage version, rewrite every object (an empty patch does it), remove the managedFields entries for v1, and remove v1 from status.storedVersions.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  remedy: 'keep v1 in spec.versions (served: false is enough), or first retire it: make a version that both CRDs have the storage version, rewrite every object (an empty patch does it), remove the managedFields entries for v1, and remove v1 from status.storedVersions'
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
