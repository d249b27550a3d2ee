crds: 1
findings:
- file: the new release
  id: version-unserved
  level: finding
  line: 1
  message: 'The new CRD lacks the served version v1, so its clients fail, and so does every apply to an object whose managedFields name it. Remedy: keep v1 in spec.versions with served: false until its clients have moved, its managedFields entries are removed, and status.storedVersions does not list it.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  remedy: 'keep v1 in spec.versions with served: false until its clients have moved, its managedFields entries are removed, and status.storedVersions does not list it'
  version: v1
ignored: []
notLookedAt: null
objects: 0
requests: 0
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
