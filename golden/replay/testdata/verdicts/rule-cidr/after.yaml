audit warnings:
- 'v1: spec.x: The rule "cidr(self).prefixLength() > 8" is new or changed, and it calls cidr() on spec.x, which can fail on a stored value, and ratcheting never forgives an evaluation error. Remedy: ForMaybeUnparsable(isCIDR). [rule-not-ratcheted]'
replay findings:
- 'no-op update (after): spec.x: Refused at v1 by the CRD: network address parse error during conversion from string: network address parse error during conversion from string: netip.ParsePrefix("local"): no ''/'' evaluating rule: cidr(self).prefixLength() > 8. Also on: label edit, status write, replace, re-apply, delete with finalizer, create. Remedy: ForRuleThatFails. [refused]'
