audit findings:
- 'v1: spec.z: The rule "self == oldSelf" is new or changed, and ratcheting never forgives a rule that uses oldSelf, so it can refuse updates that used to pass. Remedy: ForTransitionRule. [rule-not-ratcheted]'
replay findings:
- 'spec edit (after): spec.z: Refused at v1 by the CRD: failed rule: self == oldSelf, when spec.z is set to "b". Remedy: ForRefusedEdit. [refused]'
