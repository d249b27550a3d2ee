audit warnings:
- 'v1: spec: The rule "self.size > 5" is new or changed, and ratcheting does not forgive it on an object that holds preserved unknown fields, an open map or an embedded resource. Remedy: move it to the field that it is about, or excuse old values with optionalOldSelf. [rule-not-ratcheted]'
replay findings:
- 'no-op update (after): spec: Refused at v1 by the CRD: failed rule: self.size > 5. Also on: label edit, status write, replace, re-apply, delete with finalizer, create. Remedy: make the rule pass for what is already stored, for instance with optionalOldSelf, or put it on the one field that it is about, where an unchanged value is forgiven. [refused]'
