findings:
- action: install
  id: stored-version
  message: 'The API server refuses the CRD of release 2, which lacks the stored version v1. Remedy: keep v1 in spec.versions (served: false is enough), or first retire it: make a version that both CRDs have the storage version, rewrite every object (an empty patch does it), remove the managedFields entries for v1, and remove v1 from status.storedVersions.'
  object: CustomResourceDefinition widgets.example.com
  path: status.storedVersions
  phase: after
  remedy: 'keep v1 in spec.versions (served: false is enough), or first retire it: make a version that both CRDs have the storage version, rewrite every object (an empty patch does it), remove the managedFields entries for v1, and remove v1 from status.storedVersions'
- action: re-apply
  id: managed-fields
  message: 'An entry names version v1, which the CRD lacks, so every server-side apply fails. Remedy: remove the entries for v1 from each object before the upgrade, or keep v1 in spec.versions (served: false is enough).'
  object: Widget default/managed
  path: metadata.managedFields
  phase: after
  remedy: 'remove the entries for v1 from each object before the upgrade, or keep v1 in spec.versions (served: false is enough)'
objects: 0
requests: 50
skipped: []
unjudged:
- action: install
  id: unchecked
  message: 'The new CRD is refused, so no request was tried under it. Also for: Widget default/managed. Remedy: clear the refusal, and check again.'
  object: Widget default/stored
  path: ""
  phase: after
  remedy: clear the refusal, and check again
warnings: []
