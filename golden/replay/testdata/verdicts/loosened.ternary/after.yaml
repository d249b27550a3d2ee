audit warnings:
- 'v1: spec: The rule "(self.a && self.opt > 0) ? (self.size > 0) : true" is new or changed, and it reads spec.opt, which stored objects may lack, and ratcheting never forgives an evaluation error. Remedy: ForMaybeAbsent. [rule-not-ratcheted]'
replay findings:
- 'no-op update (after): spec: Refused at v1 by the CRD: no such key: opt evaluating rule: self.a && self.opt > 0 ? self.size > 0 : true. Also on: label edit, status write, replace, re-apply, delete with finalizer, create. Remedy: ForRuleThatReadsAbsentField. [refused]'
