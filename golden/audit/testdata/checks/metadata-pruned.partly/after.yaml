crds: 1
findings:
- file: the release
  id: metadata-pruned
  level: finding
  line: 1
  message: 'The schema of this template''s metadata lacks the field, so the API server drops it. Remedy: ForPrunedMetadata.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.template.metadata.annotations
  remedy: ForPrunedMetadata
  version: v1
- file: the release
  id: metadata-pruned
  level: finding
  line: 1
  message: 'The schema declares an object with no additionalProperties, so the API server drops every key. Remedy: ForPrunedMetadata.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.template.metadata.labels
  remedy: ForPrunedMetadata
  version: v1
ignored: []
notLookedAt: null
objects: 0
requests: 0
skipped: []
unjudged: []
verdict: failed
warnings:
- file: the release
  id: metadata-pruned
  level: warning
  line: 1
  message: 'The schema of this template''s metadata lacks the field, so the API server drops it. Remedy: ForPrunedMetadata.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.claim.metadata.annotations
  remedy: ForPrunedMetadata
  version: v1
- file: the release
  id: metadata-pruned
  level: warning
  line: 1
  message: 'The schema of this template''s metadata lacks the field, so the API server drops it. Remedy: ForPrunedMetadata.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.claim.metadata.labels
  remedy: ForPrunedMetadata
  version: v1
webhooks: 0
