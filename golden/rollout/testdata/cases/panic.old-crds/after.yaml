warnings:
- 'App default/web: replace (rollback): spec.strategy: The generation rises at v1. Remedy: ForOmittedValue. [generation]'
- 'App default/web: reconcile (old CRD, new controllers): In rollout_test.toy.Reconcile, at rollout/toy_test.go:LINE, the reconciler panicked: interface conversion: interface {} is nil, not map[string]interface {}. Remedy: ForOldCRDs. [panic]'
- 'CustomResourceDefinition apps.example.com: v1: spec.strategy: The field gains the default {}, so every reader sees stored objects change, though nobody wrote to them. Remedy: ForChangedDefault. [default-changed]'
- 'CustomResourceDefinition apps.example.com: v1: spec.strategy: The field could hold anything, and now has a schema, which stored values may break. Remedy: ForTighterConstraint. [constraint-tightened]'
