crds: 0
findings: []
ignored: []
notLookedAt: null
objects: 1
requests: 33
skipped:
- ValidatingAdmissionPolicy guard
unjudged:
- action: no-op update
  id: unchecked
  level: unjudged
  message: 'ValidatingAdmissionPolicy guard asks for authorization, which is not modelled. Remedy: try the policy on a cluster.'
  new: true
  object: Widget default/w
  path: ""
  phase: after
  remedy: try the policy on a cluster
  version: v1
verdict: passed
warnings: []
webhooks: 0
