audit warnings:
- 'v1: spec.x: The rule "self > 0" is new or changed, and it assumes a type for the int-or-string spec.x, which can fail on a stored value, and ratcheting never forgives an evaluation error. Remedy: ForMaybeOtherType. [rule-not-ratcheted]'
replay findings:
- 'no-op update (after): spec.x: Refused at v1 by the CRD: ''no such overload'': call arguments did not match a supported operator, function or macro signature for rule: self > 0. Also on: label edit, status write, replace, re-apply, delete with finalizer, create. Remedy: ForRuleThatFails. [refused]'
