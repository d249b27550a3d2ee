findings:
- action: get
  id: conversion
  message: 'Fails at v2: conversion webhook for example.com/v1, Kind=Widget failed: the server could not find the requested resource. Remedy: serve the CRD''s conversion path, and convert every stored object between all versions.'
  object: Widget default/w
  path: ""
  phase: after
  remedy: serve the CRD's conversion path, and convert every stored object between all versions
objects: 1
requests: 50
skipped: []
unjudged: []
warnings: []
