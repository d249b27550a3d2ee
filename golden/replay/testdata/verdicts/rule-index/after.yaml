audit warnings:
- 'v1: spec.x: The rule "self[0] > 0" is new or changed, and it takes an item of spec.x, which can fail on a stored value, and ratcheting never forgives an evaluation error. Remedy: test its size first, or the key with in. [rule-not-ratcheted]'
replay findings:
- 'no-op update (after): spec.x: Refused at v1 by the CRD: index out of bounds: 0 evaluating rule: self[0] > 0. Also on: label edit, status write, replace, re-apply, delete with finalizer, create. Remedy: have the rule test the value before it converts or uses it: the API server never forgives a rule that fails to evaluate. [refused]'
