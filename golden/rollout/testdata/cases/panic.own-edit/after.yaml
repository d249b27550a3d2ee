findings:
- 'App default/web: edit (after): In rollout_test.toy.Reconcile, at rollout/toy_test.go:LINE, the reconciler panicked: a canary. Remedy: ForPanic. [panic]'
