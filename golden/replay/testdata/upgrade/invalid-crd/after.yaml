findings:
- action: install
  id: crd-refused
  message: 'The API server refuses the CRD of release 2: Required value: must not be empty for specified object fields. Remedy: correct the CRD; its scope, kind and plural can never change.'
  object: CustomResourceDefinition widgets.example.com
  path: spec.validation.openAPIV3Schema.properties.spec.properties.size.type
  phase: after
  remedy: correct the CRD; its scope, kind and plural can never change
objects: 0
requests: 18
skipped: []
unjudged:
- action: install
  id: unchecked
  message: 'The new CRD is refused, so no request was tried under it. Remedy: clear the refusal, and check again.'
  object: Widget default/w
  path: ""
  phase: after
  remedy: clear the refusal, and check again
warnings: []
