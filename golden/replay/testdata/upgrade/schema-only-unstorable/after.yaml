crds: 0
findings: []
ignored: []
notLookedAt: null
objects: 0
requests: 1
skipped:
- conversion webhook of widgets.example.com
unjudged: []
verdict: passed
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
