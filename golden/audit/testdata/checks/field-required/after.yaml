crds: 1
findings:
- file: the new release
  id: field-required
  level: finding
  line: 1
  message: 'The field is newly required and has no default, so for an object that lacks it, any change to the field''s parent is refused. Remedy: ForRequiredField.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.size
  remedy: ForRequiredField
  version: v1
- file: the new release
  id: field-required
  level: finding
  line: 1
  message: 'The field is newly required and has no default, so for an object that lacks it, any change to the field''s parent is refused. Remedy: ForRequiredField.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.tls
  remedy: ForRequiredField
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
