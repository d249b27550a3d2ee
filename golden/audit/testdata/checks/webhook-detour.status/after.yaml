crds: 1
findings:
- file: the release
  id: webhook-detour
  level: finding
  line: 1
  message: 'Mutating webhook "status.example.com" of "widgets" is registered for v1, which lacks the field, and matchPolicy Equivalent sends v2 writes through it, so a patch drops the field unless both conversion and handler keep it. Remedy: ForMutatorOfOtherVersion(v2).'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: status.ready
  remedy: ForMutatorOfOtherVersion(v2)
  version: v2
ignored: []
notLookedAt: null
objects: 0
requests: 0
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 2
