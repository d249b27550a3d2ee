crds: 1
findings:
- id: version-uncovered
  message: 'No validating webhook gets CREATE and UPDATE at this version, so its clients bypass webhook "validate.example.com" of "widgets". Remedy: add v1 to the webhook''s apiVersions, or register one for it.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  remedy: add v1 to the webhook's apiVersions, or register one for it
  version: v1
unjudged: []
warnings: []
webhooks: 2
