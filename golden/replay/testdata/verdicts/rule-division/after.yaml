audit warnings:
- 'v1: spec.x: The rule "100 / self > 1" is new or changed, and it divides by spec.x, which can fail on a stored value, and ratcheting never forgives an evaluation error. Remedy: ForMaybeZero. [rule-not-ratcheted]'
replay findings:
- 'no-op update (after): spec.x: Refused at v1 by the CRD: division by zero evaluating rule: 100 / self > 1. Also on: label edit, status write, replace, re-apply, delete with finalizer, create. Remedy: ForRuleThatFails. [refused]'
