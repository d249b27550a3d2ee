audit unjudged:
- 'v1: spec: The rule "self.size < 1" is new or changed, and only stored objects can show whether one breaks it. It is forgiven while the value is unchanged, but not on a restore. Before Kubernetes 1.33, such an object''s status cannot be written either. Remedy: replay stored objects against it, with skew upgrade. [unchecked]'
replay findings:
- 'spec edit (after): spec: Refused at v1 by the CRD: failed rule: self.size < 1, though the edit was to spec.size. Remedy: make the rule pass for what is already stored, for instance with optionalOldSelf, or put it on the one field that it is about, where an unchanged value is forgiven. [refused]'
replay warnings:
- 'create (after): spec: Refused at v1 by the CRD: failed rule: self.size < 1. The stored object lives on, but a restore from a backup or a new cluster cannot create it. Before Kubernetes 1.33, such an object''s status cannot be written either. Remedy: go on accepting what the old release accepted, or change the objects and their manifests before the upgrade. [invalid]'
