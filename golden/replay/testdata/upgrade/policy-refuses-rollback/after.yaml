crds: 0
findings: []
ignored: []
notLookedAt: null
objects: 1
requests: 14
skipped: []
unjudged: []
verdict: passed
warnings:
- action: install
  file: release 1
  id: crd-refused
  level: warning
  line: 1
  message: 'The CRD of release 1 is refused by ValidatingAdmissionPolicy guard: no rollback. Remedy: ForCRDThatPolicyRefuses.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  phase: rollback
  remedy: ForCRDThatPolicyRefuses
  version: ""
webhooks: 0
