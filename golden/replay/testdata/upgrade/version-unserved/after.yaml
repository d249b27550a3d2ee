crds: 0
findings:
- action: replace
  id: version-unserved
  level: finding
  message: 'Version v1 is not served by release 2, so clients that use it get a 404. Remedy: ForUnservedVersionOfObjects.'
  new: true
  object: Widget default/w
  path: apiVersion
  phase: after
  remedy: ForUnservedVersionOfObjects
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
