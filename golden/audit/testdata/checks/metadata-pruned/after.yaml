crds: 1
findings:
- file: the release
  id: metadata-pruned
  level: finding
  line: 1
  message: 'The schema declares no field of this metadata, so the API server drops its labels and annotations. Remedy: ForPrunedMetadata.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.open.metadata
  remedy: ForPrunedMetadata
  version: v1
- file: the release
  id: metadata-pruned
  level: finding
  line: 1
  message: 'The schema declares no field of this metadata, so the API server drops its labels and annotations. Remedy: ForPrunedMetadata.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.template.metadata
  remedy: ForPrunedMetadata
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
