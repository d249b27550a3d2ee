crds: 1
findings:
- file: the release
  id: metadata-pruned
  level: finding
  line: 1
  message: 'The schema of this template''s metadata lacks the field, so the API server drops it. Remedy: declare labels and annotations as maps of strings, as controller-gen does with crd:generateEmbeddedObjectMeta=true.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.template.metadata.annotations
  remedy: declare labels and annotations as maps of strings, as controller-gen does with crd:generateEmbeddedObjectMeta=true
  version: v1
- file: the release
  id: metadata-pruned
  level: finding
  line: 1
  message: 'The schema declares an object with no additionalProperties, so the API server drops every key. Remedy: declare labels and annotations as maps of strings, as controller-gen does with crd:generateEmbeddedObjectMeta=true.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.template.metadata.labels
  remedy: declare labels and annotations as maps of strings, as controller-gen does with crd:generateEmbeddedObjectMeta=true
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
  message: 'The schema of this template''s metadata lacks the field, so the API server drops it. Remedy: declare labels and annotations as maps of strings, as controller-gen does with crd:generateEmbeddedObjectMeta=true.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.claim.metadata.annotations
  remedy: declare labels and annotations as maps of strings, as controller-gen does with crd:generateEmbeddedObjectMeta=true
  version: v1
- file: the release
  id: metadata-pruned
  level: warning
  line: 1
  message: 'The schema of this template''s metadata lacks the field, so the API server drops it. Remedy: declare labels and annotations as maps of strings, as controller-gen does with crd:generateEmbeddedObjectMeta=true.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.claim.metadata.labels
  remedy: declare labels and annotations as maps of strings, as controller-gen does with crd:generateEmbeddedObjectMeta=true
  version: v1
webhooks: 0
