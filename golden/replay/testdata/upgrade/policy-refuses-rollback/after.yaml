findings: []
objects: 1
requests: 21
skipped: []
unjudged: []
warnings:
- action: install
  id: crd-refused
  message: 'The CRD of release 1 is refused by ValidatingAdmissionPolicy guard: no rollback. Remedy: change the CRD so that the policy allows it, or delete the policy''s binding before the CRD is applied.'
  object: CustomResourceDefinition widgets.example.com
  path: ""
  phase: rollback
  remedy: change the CRD so that the policy allows it, or delete the policy's binding before the CRD is applied
