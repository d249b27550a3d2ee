audit warnings:
- 'v1: spec.x: The rule "self[0] > 0" is new or changed, and it takes an item of spec.x, which can fail on a stored value, and ratcheting never forgives an evaluation error. Remedy: ForMaybeNoItem. [rule-not-ratcheted]'
replay findings:
- 'no-op update (after): spec.x: Refused at v1 by the CRD: index out of bounds: 0 evaluating rule: self[0] > 0. Also on: label edit, status write, replace, re-apply, delete with finalizer, create. Remedy: ForRuleThatFails. [refused]'
