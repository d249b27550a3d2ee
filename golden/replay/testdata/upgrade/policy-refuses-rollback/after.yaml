crds: 0
findings: []
ignored: []
notLookedAt: null
objects: 1
requests: 21
skipped: []
unjudged: []
verdict: passed
warnings:
- action: install
  file: release 1
  id: crd-refused
  level: warning
  line: 1
  message: 'The CRD of release 1 is refused by ValidatingAdmissionPolicy guard: no rollback. Remedy: change the CRD so that the policy allows it, or delete the policy''s binding before the CRD is applied.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  phase: rollback
  remedy: change the CRD so that the policy allows it, or delete the policy's binding before the CRD is applied
  version: ""
webhooks: 0
