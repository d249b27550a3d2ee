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
  id: create-only-webhook
  level: warning
  line: 1
  message: 'The field is immutable and mutating webhook "default.example.com" of "widgets" runs on CREATE but not UPDATE, so if it sets a default there, a replace from the user''s own manifest is refused. Remedy: ForCreateOnlyWebhook.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.network
  remedy: ForCreateOnlyWebhook
  version: v1
webhooks: 1
