audit findings:
- 'v1: spec.parts: The rule "self == oldSelf" is new or changed, and ratcheting never forgives a rule that uses oldSelf, so it can refuse updates that used to pass. Remedy: replay stored objects against it, and let it pass for each value that they may hold. [rule-not-ratcheted]'
replay findings:
- 'spec edit (after): spec.parts: Refused at v1 by the CRD: failed rule: self == oldSelf, when spec.parts[1] is set to {"name":"b","spare":false}. Remedy: go on allowing the edit, or make the restriction in a new API version. [refused]'
- 'typed update (after): spec.parts: Refused at v1 by the CRD: failed rule: self == oldSelf. Remedy: have controllers send patches in place of Update, or serve a mutating webhook with defaulting.Register, which keeps the stored form of a value. [refused]'
