crds: 0
findings: []
ignored: []
notLookedAt: null
objects: 1
requests: 16
skipped: []
unjudged: []
verdict: passed
warnings:
- action: create
  id: invalid
  level: warning
  message: 'Refused at v1 by the CRD: Unsupported value: "legacy": supported values: "gold". The stored object lives on, but a restore from a backup or a new cluster cannot create it. Remedy: ForRefusedValue.'
  new: true
  object: Widget default/w
  path: spec.tier
  phase: after
  remedy: ForRefusedValue
  version: v1
webhooks: 0
