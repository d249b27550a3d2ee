findings: []
objects: 0
requests: 1
skipped:
- conversion webhook of widgets.example.com
unjudged: []
warnings:
- action: create
  id: unchecked
  message: 'Not checked: storing it takes the conversion webhook of widgets.example.com, and release 1 has no handler. Remedy: give the object in the storage version, v2.'
  object: Widget default/w
  path: ""
  phase: before
  remedy: give the object in the storage version, v2
