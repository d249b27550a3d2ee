audit unjudged:
- 'v1: spec.parts[*].name: The rule "self != \"a\"" is new or changed, and only stored objects can show whether one breaks it. It is forgiven while the value is unchanged, but not on a restore. Before Kubernetes 1.33, such an object''s status cannot be written either. Remedy: ForUntriedRule. [unchecked]'
replay warnings:
- 'create (after): spec.parts[0].name: Refused at v1 by the CRD: failed rule: self != ''a''. The stored object lives on, but a restore from a backup or a new cluster cannot create it. Before Kubernetes 1.33, such an object''s status cannot be written either. Remedy: ForRefusedValue. [invalid]'
