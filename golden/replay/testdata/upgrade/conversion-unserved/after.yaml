crds: 0
findings:
- action: get
  id: conversion
  level: finding
  message: 'Fails at v2: conversion webhook for example.com/v1, Kind=Widget failed: the server could not find the requested resource. Remedy: serve the CRD''s conversion path, and convert every stored object between all versions.'
  new: true
  object: Widget default/w
  path: ""
  phase: after
  remedy: serve the CRD's conversion path, and convert every stored object between all versions
  version: v2
ignored: []
notLookedAt: null
objects: 1
requests: 50
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
