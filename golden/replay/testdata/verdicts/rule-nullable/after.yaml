audit warnings:
- 'v1: spec: The rule "size(self.x) > 0" is new or changed, and it reads the nullable spec.x, which can fail on a stored value, and ratcheting never forgives an evaluation error. Remedy: ForMaybeAbsent. [rule-not-ratcheted]'
replay findings:
- 'no-op update (after): spec: Refused at v1 by the CRD: no such key: x evaluating rule: size(self.x) > 0. Also on: label edit, status write, replace, re-apply, delete with finalizer, create. Remedy: ForRuleThatReadsAbsentField. [refused]'
