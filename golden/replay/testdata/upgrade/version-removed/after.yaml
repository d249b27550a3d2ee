crds: 0
findings:
- action: install
  file: release 2
  id: stored-version
  level: finding
  line: 1
  message: 'The API server refuses the CRD of release 2, which lacks the stored version v1. Remedy: keep v1 in spec.versions (served: false is enough), or first retire it: make a version that both CRDs have the storage version, rewrite every object (an empty patch does it), remove the managedFields entries for v1, and remove v1 from status.storedVersions.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: status.storedVersions
  phase: after
  remedy: 'keep v1 in spec.versions (served: false is enough), or first retire it: make a version that both CRDs have the storage version, rewrite every object (an empty patch does it), remove the managedFields entries for v1, and remove v1 from status.storedVersions'
  version: v1
- action: re-apply
  id: managed-fields
  level: finding
  message: 'An entry names version v1, which the CRD lacks, so every server-side apply fails. Remedy: remove the entries for v1 from each object before the upgrade, or keep v1 in spec.versions (served: false is enough).'
  new: true
  object: Widget default/managed
  path: metadata.managedFields
  phase: after
  remedy: 'remove the entries for v1 from each object before the upgrade, or keep v1 in spec.versions (served: false is enough)'
  version: v1
ignored: []
notLookedAt: null
objects: 0
requests: 50
skipped: []
unjudged:
- action: install
  id: unchecked
  level: unjudged
  message: 'The new CRD is refused, so no request was tried under it. Also for: Widget default/managed. Remedy: clear the refusal, and check again.'
  new: true
  object: Widget default/stored
  path: ""
  phase: after
  remedy: clear the refusal, and check again
  version: v1
verdict: failed
warnings: []
webhooks: 0
