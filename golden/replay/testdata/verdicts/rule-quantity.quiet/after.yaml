audit unjudged:
- 'v1: spec.x: The rule "isQuantity(self) ? quantity(self).isInteger() : true" is new or changed, and only stored objects can show whether one breaks it. It is forgiven while the value is unchanged, but not on a restore. Before Kubernetes 1.33, such an object''s status cannot be written either. Remedy: ForUntriedRule. [unchecked]'
