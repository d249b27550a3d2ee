audit findings:
- 'v1: spec.size: The rule "self < oldSelf + 100" is new or changed, and ratcheting never forgives a rule that uses oldSelf, so it can refuse updates that used to pass. Remedy: ForTransitionRule. [rule-not-ratcheted]'
replay unjudged:
- 'spec edit (after): spec.size: A rule with oldSelf is new or changed at v1, and none of the edits that were made up breaks it. Remedy: ForUntriedTransitionRule. [unchecked]'
