crds: 1
findings:
- file: the release
  id: no-conversion
  level: finding
  line: 1
  message: 'The type is string, but integer in v2, and the conversion strategy is None, so clients read values that they cannot decode. Remedy: ForTypesWithoutConversion.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.size
  remedy: ForTypesWithoutConversion
  version: v1
- file: the release
  id: no-conversion
  level: finding
  line: 1
  message: 'v1 lacks the field and the conversion strategy is None, so any update through v1 erases it. Remedy: ForNoConversion(v1).'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.tls
  remedy: ForNoConversion(v1)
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
