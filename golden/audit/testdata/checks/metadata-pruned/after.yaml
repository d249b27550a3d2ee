crds: 1
findings:
- id: metadata-pruned
  message: 'The schema declares no field of this metadata, so the API server drops its labels and annotations. Remedy: declare labels and annotations as maps of strings, as controller-gen does with crd:generateEmbeddedObjectMeta=true.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.open.metadata
  remedy: declare labels and annotations as maps of strings, as controller-gen does with crd:generateEmbeddedObjectMeta=true
  version: v1
- id: metadata-pruned
  message: 'The schema declares no field of this metadata, so the API server drops its labels and annotations. Remedy: declare labels and annotations as maps of strings, as controller-gen does with crd:generateEmbeddedObjectMeta=true.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.template.metadata
  remedy: declare labels and annotations as maps of strings, as controller-gen does with crd:generateEmbeddedObjectMeta=true
  version: v1
unjudged: []
warnings: []
webhooks: 0
