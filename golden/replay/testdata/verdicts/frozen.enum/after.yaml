audit findings:
- 'v1: spec.mode: The rule "oldSelf != \"a\" || self != \"e\"" is new or changed, and ratcheting never forgives a rule that uses oldSelf, so it can refuse updates that used to pass. Remedy: ForTransitionRule. [rule-not-ratcheted]'
replay findings:
- 'spec edit (after): spec.mode: Refused at v1 by the CRD: failed rule: oldSelf != ''a'' || self != ''e'', when spec.mode is set to "e". Remedy: ForRefusedEdit. [refused]'
