crds: 1
findings:
- file: the new release
  id: field-required
  level: finding
  line: 1
  message: 'The field is newly required and has no default, so for an object that lacks it, any change to the field''s parent is refused. Remedy: make it optional, or give it a schema default.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.size
  remedy: make it optional, or give it a schema default
  version: v1
- file: the new release
  id: field-required
  level: finding
  line: 1
  message: 'The field is newly required and has no default, so for an object that lacks it, any change to the field''s parent is refused. Remedy: make it optional, or give it a schema default.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.tls
  remedy: make it optional, or give it a schema default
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
