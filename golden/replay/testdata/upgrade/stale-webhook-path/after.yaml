crds: 0
findings:
- action: no-op update
  id: call-failed
  level: finding
  message: 'Fails at v1 on webhook "gone.example.com": failed to call webhook: the server could not find the requested resource. Also on: label edit, replace, re-apply, delete with finalizer, create. Remedy: serve the path that the webhook''s configuration names and handle stored objects there, or remove the webhook from the manifests.'
  new: true
  object: Widget default/w
  path: ""
  phase: after
  remedy: serve the path that the webhook's configuration names and handle stored objects there, or remove the webhook from the manifests
  version: v1
ignored: []
notLookedAt: null
objects: 1
requests: 29
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
