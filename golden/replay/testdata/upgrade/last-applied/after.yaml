crds: 0
findings:
- action: replace
  id: refused
  level: finding
  message: 'Refused at v1 by the CRD: Value is immutable, and the manifest omits the stored spec.network.publish. Remedy: register the mutating webhook for UPDATE too and serve it with defaulting.Register, which carries over the stored defaults that a manifest omits.'
  new: true
  object: Widget default/w
  path: spec.network
  phase: after
  remedy: register the mutating webhook for UPDATE too and serve it with defaulting.Register, which carries over the stored defaults that a manifest omits
  version: v1
ignored: []
notLookedAt: null
objects: 1
requests: 40
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
