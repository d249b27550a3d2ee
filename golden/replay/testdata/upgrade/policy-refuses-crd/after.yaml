crds: 0
findings:
- action: install
  file: release 2
  id: crd-refused
  level: finding
  line: 1
  message: 'The CRD of release 2 is refused by ValidatingAdmissionPolicy guard: no rollback. Remedy: ForCRDThatPolicyRefuses.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  phase: after
  remedy: ForCRDThatPolicyRefuses
  version: ""
ignored: []
notLookedAt: null
objects: 0
requests: 0
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
