crds: 0
findings:
- action: no-op update
  id: call-failed
  level: finding
  message: 'Fails at v1 on webhook "gone.example.com": failed to call webhook: the server could not find the requested resource. Also on: label edit, replace, re-apply, delete with finalizer, create. Remedy: ForFailedCall.'
  new: true
  object: Widget default/w
  path: ""
  phase: after
  remedy: ForFailedCall
  version: v1
ignored: []
notLookedAt: null
objects: 1
requests: 19
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
