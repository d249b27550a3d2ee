crds: 1
findings:
- file: the new release
  id: stored-version
  level: finding
  line: 1
  message: 'The new CRD lacks the stored version v2, so the API server refuses it. Remedy: keep v2 in spec.versions (served: false is enough), or first retire it: make a version that both CRDs have the storage version, rewrite every object (an empty patch does it), remove the managedFields entries for v2, and remove v2 from status.storedVersions.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  remedy: 'keep v2 in spec.versions (served: false is enough), or first retire it: make a version that both CRDs have the storage version, rewrite every object (an empty patch does it), remove the managedFields entries for v2, and remove v2 from status.storedVersions'
  version: v2
ignored: []
notLookedAt: null
objects: 0
requests: 0
skipped: []
unjudged: []
verdict: failed
warnings:
- file: the new release
  id: storage-moved
  level: warning
  line: 1
  message: 'The storage version was v2 and is now v1, so each object moves with its next write. Remedy: nothing, if that is meant; rewrite every object before a later release drops v2.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  remedy: nothing, if that is meant; rewrite every object before a later release drops v2
  version: v1
webhooks: 0
