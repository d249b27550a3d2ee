audit warnings:
- 'v1: spec: The rule "self.size < 5 && self.owner != \"\"" is new or changed, and it reads spec.owner, which stored objects may lack, and ratcheting never forgives an evaluation error. Remedy: ForMaybeAbsent. [rule-not-ratcheted]'
replay findings:
- 'no-op update (after): spec: Refused at v1 by the CRD: no such key: owner evaluating rule: self.size < 5 && self.owner != ''''. Also on: label edit, status write, replace, re-apply, delete with finalizer, create. Remedy: ForRuleThatReadsAbsentField. [refused]'
