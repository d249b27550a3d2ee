audit warnings:
- 'v1: status.conditions[*].reason: The rule is tighter: the pattern is now `^[A-Za-z0-9_ ]*$`. An object with such a value cannot be restored, and is refused an edit of the atomic list that holds it, if any. Remedy: ForTighterConstraint. [constraint-tightened]'
