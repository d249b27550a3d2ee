audit findings:
- 'v1: spec.size: The rule "!oldSelf.hasValue() || self == oldSelf.value()" is new or changed, and ratcheting never forgives a rule that uses oldSelf, so it can refuse updates that used to pass. Remedy: ForTransitionRule. [rule-not-ratcheted]'
replay findings:
- 'spec edit (after): spec.size: Refused at v1 by the CRD: failed rule: !oldSelf.hasValue() || self == oldSelf.value(), when spec.size is set to 2. Remedy: ForRefusedEdit. [refused]'
