audit warnings:
- 'v1: spec.x: The rule is tighter: the format is now duration. An object with such a value cannot be restored, and is refused an edit of the atomic list that holds it, if any. Remedy: ForTighterConstraint. [constraint-tightened]'
- 'v1: spec: The rule "!has(self.x) || self.x == self.x" reads spec.x, which now has the format duration. It fails to evaluate on a stored value of another form, and ratcheting never forgives that. Remedy: ForNewFormat. [rule-not-ratcheted]'
replay findings:
- 'no-op update (after): spec: Refused at v1 by the CRD: Invalid duration soon: unable to parse soon as duration evaluating rule: !has(self.x) || self.x == self.x. Also on: label edit, status write, replace, re-apply, delete with finalizer. Remedy: ForRuleThatFails. [refused]'
replay warnings:
- 'create (after): spec.x: Refused at v1 by the CRD: spec.x in body must be of type duration: "soon". The stored object lives on, but a restore from a backup or a new cluster cannot create it. Remedy: ForMistypedValue. [invalid]'
