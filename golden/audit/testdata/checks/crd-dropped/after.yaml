crds: 1
findings: []
ignored: []
notLookedAt: null
objects: 0
requests: 0
skipped: []
unjudged: []
verdict: passed
warnings:
- file: the old release
  id: crd-dropped
  level: warning
  line: 1
  message: 'The new release lacks this CRD, and an installer that prunes deletes it with all its objects. Remedy: ForDroppedCRD.'
  new: true
  object: CustomResourceDefinition gadgets.example.com
  path: ""
  remedy: ForDroppedCRD
  version: ""
webhooks: 0
