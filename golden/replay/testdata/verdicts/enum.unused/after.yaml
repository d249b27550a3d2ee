audit warnings:
- 'v1: spec.fuel: The rule is tighter: it no longer allows "coal". An object with such a value cannot be restored, and is refused an edit of the atomic list that holds it, if any. Remedy: keep the old rule, or first make sure that no stored object or manifest has such a value; skew upgrade names those that do. [constraint-tightened]'
