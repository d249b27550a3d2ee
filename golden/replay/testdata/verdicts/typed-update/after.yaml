audit findings:
- 'v1: spec.parts: The rule "self == oldSelf" is new or changed, and ratcheting never forgives a rule that uses oldSelf, so it can refuse updates that used to pass. Remedy: ForTransitionRule. [rule-not-ratcheted]'
replay findings:
- 'spec edit (after): spec.parts: Refused at v1 by the CRD: failed rule: self == oldSelf, when spec.parts[1] is set to {"name":"b","spare":false}. Remedy: ForRefusedEdit. [refused]'
- 'typed update (after): spec.parts: Refused at v1 by the CRD: failed rule: self == oldSelf. Remedy: ForTypedUpdateWithoutRatchet. [refused]'
