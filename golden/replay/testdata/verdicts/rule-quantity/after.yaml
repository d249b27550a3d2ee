audit warnings:
- 'v1: spec.x: The rule "quantity(self).isInteger()" is new or changed, and it calls quantity() on spec.x, which can fail on a stored value, and ratcheting never forgives an evaluation error. Remedy: ForMaybeUnparsable(isQuantity). [rule-not-ratcheted]'
replay findings:
- 'no-op update (after): spec.x: Refused at v1 by the CRD: quantities must match the regular expression ''^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'' evaluating rule: quantity(self).isInteger(). Also on: label edit, status write, replace, re-apply, delete with finalizer, create. Remedy: ForRuleThatFails. [refused]'
