crds: 0
findings:
- action: install
  file: release 2
  id: crd-refused
  level: finding
  line: 1
  message: 'The API server refuses the CRD of release 2: Required value: must not be empty for specified object fields. Remedy: ForChangedNames.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.validation.openAPIV3Schema.properties.spec.properties.size.type
  phase: after
  remedy: ForChangedNames
  version: ""
ignored: []
notLookedAt: null
objects: 0
requests: 11
skipped: []
unjudged:
- action: install
  id: unchecked
  level: unjudged
  message: 'The new CRD is refused, so no request was tried under it. Remedy: ForRefusedInstall.'
  new: true
  object: Widget default/w
  path: ""
  phase: after
  remedy: ForRefusedInstall
  version: v1
verdict: failed
warnings: []
webhooks: 0
