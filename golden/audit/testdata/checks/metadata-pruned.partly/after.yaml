crds: 1
findings:
- id: metadata-pruned
  message: 'The schema of this template''s metadata lacks the field, so the API server drops it. Remedy: declare labels and annotations as maps of strings, as controller-gen does with crd:generateEmbeddedObjectMeta=true.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.template.metadata.annotations
  remedy: declare labels and annotations as maps of strings, as controller-gen does with crd:generateEmbeddedObjectMeta=true
  version: v1
- id: metadata-pruned
  message: 'The schema declares an object with no additionalProperties, so the API server drops every key. Remedy: declare labels and annotations as maps of strings, as controller-gen does with crd:generateEmbeddedObjectMeta=true.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.template.metadata.labels
  remedy: declare labels and annotations as maps of strings, as controller-gen does with crd:generateEmbeddedObjectMeta=true
  version: v1
unjudged: []
warnings:
- id: metadata-pruned
  message: 'The schema of this template''s metadata lacks the field, so the API server drops it. Remedy: declare labels and annotations as maps of strings, as controller-gen does with crd:generateEmbeddedObjectMeta=true.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.claim.metadata.annotations
  remedy: declare labels and annotations as maps of strings, as controller-gen does with crd:generateEmbeddedObjectMeta=true
  version: v1
- id: metadata-pruned
  message: 'The schema of this template''s metadata lacks the field, so the API server drops it. Remedy: declare labels and annotations as maps of strings, as controller-gen does with crd:generateEmbeddedObjectMeta=true.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.claim.metadata.labels
  remedy: declare labels and annotations as maps of strings, as controller-gen does with crd:generateEmbeddedObjectMeta=true
  version: v1
webhooks: 0
