crds: 1
findings:
- file: the new release
  id: field-retyped
  level: finding
  line: 1
  message: 'The type was integer and is now string, so clients read stored values that they cannot decode. Remedy: ForRetypedField.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.size
  remedy: ForRetypedField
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
