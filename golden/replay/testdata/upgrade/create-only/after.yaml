crds: 0
findings:
- action: replace
  id: refused
  level: finding
  message: 'Refused at v1 by the CRD: Value is immutable, and the manifest omits the stored spec.network.publish. Remedy: ForWebhookWithoutUpdate.'
  new: true
  object: Widget default/w
  path: spec.network
  phase: after
  remedy: ForWebhookWithoutUpdate
  version: v1
ignored: []
notLookedAt: null
objects: 1
requests: 25
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
