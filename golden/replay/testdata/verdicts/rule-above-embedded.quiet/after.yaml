audit unjudged:
- 'v1: spec.size: The rule "self > 5" is new or changed, and only stored objects can show whether one breaks it. It is forgiven while the value is unchanged, but not on a restore. Before Kubernetes 1.33, such an object''s status cannot be written either. Remedy: ForUntriedRule. [unchecked]'
replay warnings:
- 'create (after): spec.size: Refused at v1 by the CRD: failed rule: self > 5. The stored object lives on, but a restore from a backup or a new cluster cannot create it. Before Kubernetes 1.33, such an object''s status cannot be written either. Remedy: ForRefusedValue. [invalid]'
