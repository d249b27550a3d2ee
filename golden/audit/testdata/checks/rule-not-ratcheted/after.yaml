crds: 1
findings:
- file: the new release
  id: rule-not-ratcheted
  level: finding
  line: 1
  message: 'The rule "self == oldSelf" is new or changed, and ratcheting never forgives a rule that uses oldSelf, so it can refuse updates that used to pass. Remedy: ForTransitionRule.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.network
  remedy: ForTransitionRule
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
