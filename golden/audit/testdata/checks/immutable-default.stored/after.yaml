crds: 1
findings:
- file: the release
  id: immutable-default
  level: finding
  line: 1
  message: 'The default is true but v1 has none, and spec.network is immutable, so an update through one version can be refused for an object written through the other. Remedy: ForDefaultsThatDiffer.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.network.publish
  remedy: ForDefaultsThatDiffer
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
