audit warnings:
- 'v1: spec: The rule "has(self.x) || self.x != \"\"" is new or changed, and it reads spec.x, which stored objects may lack, and ratcheting never forgives an evaluation error. Remedy: ForMaybeAbsent. [rule-not-ratcheted]'
replay findings:
- 'no-op update (after): spec: Refused at v1 by the CRD: no such key: x evaluating rule: has(self.x) || self.x != ''''. Also on: label edit, status write, replace, re-apply, delete with finalizer, create. Remedy: ForRuleThatReadsAbsentField. [refused]'
