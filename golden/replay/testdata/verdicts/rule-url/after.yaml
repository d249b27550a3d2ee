audit warnings:
- 'v1: spec.x: The rule "url(self).getScheme() == \"https\"" is new or changed, and it calls url() on spec.x, which can fail on a stored value, and ratcheting never forgives an evaluation error. Remedy: ForMaybeUnparsable(isURL). [rule-not-ratcheted]'
replay findings:
- 'no-op update (after): spec.x: Refused at v1 by the CRD: URL parse error during conversion from string: parse "home": invalid URI for request evaluating rule: url(self).getScheme() == ''https''. Also on: label edit, status write, replace, re-apply, delete with finalizer, create. Remedy: ForRuleThatFails. [refused]'
