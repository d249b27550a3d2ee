crds: 1
findings: []
unjudged: []
warnings:
- id: crd-dropped
  message: 'The new release lacks this CRD, and an installer that prunes deletes it with all its objects. Remedy: keep shipping it until its objects are gone, or pass the manifest that holds it.'
  new: true
  object: CustomResourceDefinition gadgets.example.com
  path: ""
  remedy: keep shipping it until its objects are gone, or pass the manifest that holds it
  version: ""
webhooks: 0
