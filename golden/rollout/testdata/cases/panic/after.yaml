findings:
- 'App default/web: reconcile (after): In rollout_test.toy.Reconcile, at rollout/toy_test.go:LINE, the reconciler panicked: interface conversion: interface {} is nil, not map[string]interface {}. Also on: recreate children. Also for: App default/webx. Remedy: handle the object as it is stored: it may lack any field or default that is newer than it. [panic]'
