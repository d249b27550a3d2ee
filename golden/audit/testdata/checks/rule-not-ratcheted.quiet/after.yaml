crds: 1
findings: []
ignored: []
notLookedAt: null
objects: 0
requests: 0
skipped: []
unjudged:
- file: the new release
  id: unchecked
  level: unjudged
  line: 1
  message: 'The rule "self < 9" is new or changed, and only stored objects can show whether one breaks it. It is forgiven while the value is unchanged, but not on a restore. Remedy: ForUntriedRule.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.size
  remedy: ForUntriedRule
  version: v1
verdict: passed
warnings: []
webhooks: 0
