findings:
- 'App default/web: reconcile (after): In rollout_test.toy.Reconcile, at rollout/toy_test.go:LINE, the reconciler panicked: interface conversion: interface {} is nil, not map[string]interface {}. Also on: recreate children. Also for: App default/webx. Remedy: ForPanic. [panic]'
