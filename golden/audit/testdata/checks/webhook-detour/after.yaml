crds: 1
findings:
- file: the release
  id: webhook-detour
  level: finding
  line: 1
  message: 'Mutating webhook "old.example.com" of "widgets" is registered for v1alpha1, which lacks the field, and matchPolicy Equivalent sends v4 writes through it, so a patch drops the field unless both conversion and handler keep it. Remedy: ForMutatorOfOtherVersion(v4).'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.tls
  remedy: ForMutatorOfOtherVersion(v4)
  version: v4
ignored: []
notLookedAt: null
objects: 0
requests: 0
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 2
