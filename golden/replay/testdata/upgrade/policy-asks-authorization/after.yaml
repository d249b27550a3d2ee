crds: 0
findings: []
ignored: []
notLookedAt: null
objects: 1
requests: 18
skipped:
- ValidatingAdmissionPolicy guard
unjudged:
- action: no-op update
  id: unchecked
  level: unjudged
  message: 'ValidatingAdmissionPolicy guard asks for authorization, which is not modelled. Remedy: ForAuthorizingPolicy.'
  new: true
  object: Widget default/w
  path: ""
  phase: after
  remedy: ForAuthorizingPolicy
  version: v1
verdict: passed
warnings: []
webhooks: 0
