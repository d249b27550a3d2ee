crds: 0
findings: []
ignored: []
notLookedAt: null
objects: 0
requests: 1
skipped:
- conversion webhook of widgets.example.com
unjudged:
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
- action: create
  id: unchecked
  level: warning
  message: 'Not checked: storing it takes the conversion webhook of widgets.example.com, and release 1 has no handler. Remedy: ForSkippedConversion(v2).'
  new: false
  object: Widget default/w
  path: ""
  phase: before
  remedy: ForSkippedConversion(v2)
  version: v1
webhooks: 0
