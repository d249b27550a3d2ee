findings:
- 'the operator: reconcile (after): In rollout_test.toy.channel, at rollout/toy_test.go:LINE, an event handler panicked: no such event. Also on: recreate children. Remedy: handle the object as it is stored: it may lack any field or default that is newer than it. [panic]'
