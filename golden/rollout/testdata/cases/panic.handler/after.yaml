findings:
- 'App default/web: reconcile (after): In rollout_test.toy.setUp, at rollout/toy_test.go:LINE, an event handler panicked: runtime error: index out of range [1] with length 1. Also on: delete parents, recreate children. Remedy: ForPanic. [panic]'
