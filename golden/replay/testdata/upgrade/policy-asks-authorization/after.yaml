findings: []
objects: 1
requests: 33
skipped:
- ValidatingAdmissionPolicy guard
unjudged:
- action: no-op update
  id: unchecked
  message: 'ValidatingAdmissionPolicy guard asks for authorization, which is not modelled. Remedy: try the policy on a cluster.'
  object: Widget default/w
  path: ""
  phase: after
  remedy: try the policy on a cluster
warnings: []
