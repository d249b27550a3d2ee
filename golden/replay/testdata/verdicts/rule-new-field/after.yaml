audit warnings:
- 'v1: spec: The rule "!has(self.o.fresh) || self.o.fresh > 0" is new or changed, and it reads spec.o, which can fail, and ratcheting never forgives an evaluation error. Remedy: ForMaybeAbsent. [rule-not-ratcheted]'
replay findings:
- 'no-op update (after): spec: Refused at v1 by the CRD: no such key: o evaluating rule: !has(self.o.fresh) || self.o.fresh > 0. Also on: label edit, status write, replace, re-apply, delete with finalizer, create. Remedy: ForRuleThatReadsAbsentField. [refused]'
