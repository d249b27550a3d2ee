audit warnings:
- 'v1: spec: The rule "self.size > 5" is new or changed, and ratcheting does not forgive it on an object that holds preserved unknown fields, an open map or an embedded resource. Remedy: ForRuleOnABlock. [rule-not-ratcheted]'
replay findings:
- 'no-op update (after): spec: Refused at v1 by the CRD: failed rule: self.size > 5. Also on: label edit, status write, replace, re-apply, delete with finalizer, create. Remedy: ForBrokenRule. [refused]'
