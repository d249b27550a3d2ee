crds: 1
findings:
- file: the new release
  id: field-removed
  level: finding
  line: 1
  message: 'The new schema no longer preserves the unknown fields of spec.extra, so they are hidden at once and erased by the next write. Remedy: ForPrunedUnknownFields.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.extra[*]
  remedy: ForPrunedUnknownFields
  version: v1
- file: the new release
  id: field-removed
  level: finding
  line: 1
  message: 'The new schema lacks the field, so its values are hidden at once and erased by the next write. Remedy: ForRemovedField.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.ports[*].tls
  remedy: ForRemovedField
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
