audit findings:
- 'v1: spec.parts: The rule "size(self) >= size(oldSelf)" is new or changed, and ratcheting never forgives a rule that uses oldSelf, so it can refuse updates that used to pass. Remedy: ForTransitionRule. [rule-not-ratcheted]'
replay findings:
- 'spec edit (after): spec.parts: Refused at v1 by the CRD: failed rule: size(self) >= size(oldSelf), when spec.parts[1] is removed. Remedy: ForRefusedEdit. [refused]'
