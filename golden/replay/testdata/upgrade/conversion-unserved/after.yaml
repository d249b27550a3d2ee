crds: 0
findings:
- action: get
  id: conversion
  level: finding
  message: 'Fails at v2: conversion webhook for example.com/v1, Kind=Widget failed: the server could not find the requested resource. Remedy: ForFailedConversion.'
  new: true
  object: Widget default/w
  path: ""
  phase: after
  remedy: ForFailedConversion
  version: v2
ignored: []
notLookedAt: null
objects: 1
requests: 17
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
