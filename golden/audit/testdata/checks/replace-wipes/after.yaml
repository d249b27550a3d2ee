crds: 1
findings: []
unjudged: []
warnings:
- id: replace-wipes
  message: 'v1 lacks the field and no mutating webhook sees an UPDATE there, so unless conversion renames it, a replace through v1 wipes it. Remedy: register Converter.RouteMutating for UPDATE on every served version.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.tls
  remedy: register Converter.RouteMutating for UPDATE on every served version
  version: v2
webhooks: 1
