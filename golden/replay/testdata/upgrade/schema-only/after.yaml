crds: 0
findings: []
ignored: []
notLookedAt: null
objects: 1
requests: 13
skipped:
- conversion webhook of widgets.example.com
- default.example.com
unjudged:
- action: no-op update
  id: unchecked
  level: unjudged
  message: 'The outcome at v1 depends on the conversion webhook of widgets.example.com, and release 2 has no handler. Also on: label edit, status write, replace, re-apply, delete with finalizer, get, create. Remedy: ForSkippedWebhook.'
  new: true
  object: Widget default/w
  path: ""
  phase: after
  remedy: ForSkippedWebhook
  version: v1
- file: release 2
  id: unchecked
  level: unjudged
  line: 1
  message: 'None of its objects could be judged. Remedy: ForUnjudgedKind(widgets.example.com).'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  remedy: ForUnjudgedKind(widgets.example.com)
  version: ""
verdict: incomplete
warnings:
- action: install
  file: release 1
  id: stored-version
  level: warning
  line: 1
  message: 'The API server refuses the CRD of release 1, which lacks the stored version v2. Remedy: ForDroppedStoredVersion(v2).'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: status.storedVersions
  phase: rollback
  remedy: ForDroppedStoredVersion(v2)
  version: v2
webhooks: 0
