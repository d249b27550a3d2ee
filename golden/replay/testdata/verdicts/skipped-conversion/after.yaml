replay unjudged:
- 'get (after): The outcome at v2 depends on the conversion webhook of widgets.example.com, and release 2 has no handler. Remedy: serve its webhooks: in Go with Release.Webhooks or Operator.Setup, from a shell with --to-webhooks. [unchecked]'
replay warnings:
- 'get (new CRD, old webhooks): Fails at v2: conversion webhook for example.com/v1, Kind=Widget failed: the server could not find the requested resource. Remedy: serve the CRD''s conversion path, and convert every stored object between all versions. [conversion]'
