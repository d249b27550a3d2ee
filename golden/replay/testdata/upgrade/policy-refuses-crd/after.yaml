findings:
- action: install
  id: crd-refused
  message: 'The CRD of release 2 is refused by ValidatingAdmissionPolicy guard: no rollback. Remedy: change the CRD so that the policy allows it, or delete the policy''s binding before the CRD is applied.'
  object: CustomResourceDefinition widgets.example.com
  path: ""
  phase: after
  remedy: change the CRD so that the policy allows it, or delete the policy's binding before the CRD is applied
objects: 0
requests: 0
skipped: []
unjudged: []
warnings: []
