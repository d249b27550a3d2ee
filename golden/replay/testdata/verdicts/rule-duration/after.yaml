audit warnings:
- 'v1: spec.x: The rule "duration(self) > duration(\"1s\")" is new or changed, and it calls duration() on spec.x, which can fail on a stored value, and ratcheting never forgives an evaluation error. Remedy: ForMaybeUnparsable(matches). [rule-not-ratcheted]'
replay findings:
- 'no-op update (after): spec.x: Refused at v1 by the CRD: type conversion error from ''string'' to ''google.protobuf.Duration'' evaluating rule: duration(self) > duration(''1s''). Also on: label edit, status write, replace, re-apply, delete with finalizer, create. Remedy: ForRuleThatFails. [refused]'
