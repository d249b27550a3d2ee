findings:
- 'App default/web: reconcile (old CRD, new controllers): In rollout_test.toy.Reconcile, at rollout/toy_test.go:LINE, the reconciler panicked: interface conversion: interface {} is nil, not map[string]interface {}. Helm does not upgrade the CRDs under crds/, so that is where helm upgrade ends. Remedy: ForOldCRDs. [panic]'
warnings:
- 'App default/web: replace (rollback): spec.strategy: The generation rises at v1. Remedy: ForOmittedValue. [generation]'
- 'CustomResourceDefinition apps.example.com: v1: spec.strategy: The field gains the default {}, so every reader sees stored objects change, though nobody wrote to them. Remedy: ForChangedDefault. [default-changed]'
- 'CustomResourceDefinition apps.example.com: v1: spec.strategy: The field could hold anything, and now has a schema, which stored values may break. Remedy: ForTighterConstraint. [constraint-tightened]'
- 'CustomResourceDefinition apps.example.com: The CRD has changed, and is under crds/, so helm upgrade leaves the old one. Remedy: ForCRDUnderCRDs. [crd-not-upgraded]'
