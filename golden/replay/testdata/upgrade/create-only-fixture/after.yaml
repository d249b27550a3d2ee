crds: 0
findings: []
ignored: []
notLookedAt: null
objects: 1
requests: 23
skipped:
- default.example.com
unjudged: []
verdict: passed
warnings:
- action: replace
  id: refused
  level: warning
  message: 'Refused at v1 by the CRD: Value is immutable, and the manifest omits the stored spec.network.publish. Without the webhooks of release 1, there is no telling whether that is new. Remedy: ForWebhookWithoutUpdate.'
  new: true
  object: Widget default/w
  path: spec.network
  phase: after
  remedy: ForWebhookWithoutUpdate
  version: v1
webhooks: 0
