replay unjudged:
- 'get (after): The outcome at v2 depends on the conversion webhook of widgets.example.com, and release 2 has no handler. Remedy: ForSkippedWebhook. [unchecked]'
replay warnings:
- 'get (new CRD, old webhooks): Fails at v2: conversion webhook for example.com/v1, Kind=Widget failed: the server could not find the requested resource. Remedy: ForFailedConversion. [conversion]'
