audit warnings:
- 'v1: spec.size: The rule "self < 5 || oldSelf.hasValue() && self == oldSelf.value()" is new or changed, and it uses optionalOldSelf, so it must itself excuse what is stored. Remedy: ForRuleThatExcusesItself. [rule-not-ratcheted]'
