audit warnings:
- 'v1: spec.fuel: The rule is tighter: it no longer allows "coal". An object with such a value cannot be restored, and is refused an edit of the atomic list that holds it, if any. Remedy: ForTighterConstraint. [constraint-tightened]'
