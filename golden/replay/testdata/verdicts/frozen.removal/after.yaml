audit findings:
- 'v1: spec: The rule "!has(oldSelf.z) || has(self.z)" is new or changed, and ratcheting never forgives a rule that uses oldSelf, so it can refuse updates that used to pass. Remedy: ForTransitionRule. [rule-not-ratcheted]'
replay findings:
- 'spec edit (after): spec: Refused at v1 by the CRD: failed rule: !has(oldSelf.z) || has(self.z), when spec.z is removed. Remedy: ForRefusedEdit. [refused]'
