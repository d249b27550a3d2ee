audit unjudged:
- 'v1: spec: The rule "self.size < 1" is new or changed, and only stored objects can show whether one breaks it. It is forgiven while the value is unchanged, but not on a restore. Before Kubernetes 1.33, such an object''s status cannot be written either. Remedy: ForUntriedRule. [unchecked]'
replay findings:
- 'spec edit (after): spec: Refused at v1 by the CRD: failed rule: self.size < 1, though the edit was to spec.size. Remedy: ForBrokenRule. [refused]'
replay warnings:
- 'create (after): spec: Refused at v1 by the CRD: failed rule: self.size < 1. The stored object lives on, but a restore from a backup or a new cluster cannot create it. Before Kubernetes 1.33, such an object''s status cannot be written either. Remedy: ForRefusedValue. [invalid]'
