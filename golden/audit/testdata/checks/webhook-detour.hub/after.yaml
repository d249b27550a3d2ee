crds: 1
findings: []
ignored: []
notLookedAt: null
objects: 0
requests: 0
skipped: []
unjudged: []
verdict: passed
warnings:
- file: the release
  id: not-stored
  level: warning
  line: 1
  message: 'The storage version v2 lacks the field, so it is lost unless the conversion webhook moves or keeps it. Remedy: ForUntestedConversion.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.tls
  remedy: ForUntestedConversion
  version: v1
- file: the release
  id: webhook-detour
  level: warning
  line: 1
  message: 'Mutating webhook "default.example.com" of "widgets" is registered for v2, which lacks the field, and matchPolicy Equivalent sends v1 writes through it, so a patch drops the field unless both conversion and handler keep it. Remedy: ForMutatorOfOtherVersion(v1).'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.tls
  remedy: ForMutatorOfOtherVersion(v1)
  version: v1
webhooks: 1
