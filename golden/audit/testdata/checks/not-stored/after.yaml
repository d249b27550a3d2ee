crds: 1
findings:
- file: the release
  id: not-stored
  level: finding
  line: 1
  message: 'The storage version v1 lacks the field and the conversion strategy is None, so it is dropped on every write. Remedy: ForNoConversion(v1).'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.extra[*]
  remedy: ForNoConversion(v1)
  version: v2
- file: the release
  id: not-stored
  level: finding
  line: 1
  message: 'The storage version v1 lacks the field and the conversion strategy is None, so it is dropped on every write. Remedy: ForNoConversion(v1).'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.ports[*].tls
  remedy: ForNoConversion(v1)
  version: v2
ignored: []
notLookedAt: null
objects: 0
requests: 0
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
