findings:
- 'the operator: reconcile (after): In rollout_test.toy.channel, at rollout/toy_test.go:LINE, an event handler panicked: no such event. Also on: recreate children. Remedy: ForPanic. [panic]'
