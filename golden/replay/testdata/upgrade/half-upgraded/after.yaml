crds: 0
findings: []
ignored: []
notLookedAt: null
objects: 1
requests: 43
skipped: []
unjudged: []
verdict: passed
warnings:
- action: get
  id: conversion
  level: warning
  message: 'Fails at v2: conversion webhook for example.com/v1, Kind=Widget failed: the server could not find the requested resource. Remedy: ForFailedConversion.'
  new: true
  object: Widget default/w
  path: ""
  phase: new CRD, old webhooks
  remedy: ForFailedConversion
  version: v2
webhooks: 0
