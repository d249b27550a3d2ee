audit warnings:
- 'v1: spec: The rule "self.low <= self.high" reads spec.low, which no longer has the format duration. It now compares texts, and may refuse values that it took. Remedy: ForRemovedFormat. [constraint-tightened]'
- 'v1: spec: The rule "self.low <= self.high" reads spec.high, which no longer has the format duration. It now compares texts, and may refuse values that it took. Remedy: ForRemovedFormat. [constraint-tightened]'
replay findings:
- 'spec edit (after): spec: Refused at v1 by the CRD: failed rule: self.low <= self.high, though the edit was to spec.high. Remedy: ForBrokenRule. [refused]'
replay warnings:
- 'create (after): spec: Refused at v1 by the CRD: failed rule: self.low <= self.high. The stored object lives on, but a restore from a backup or a new cluster cannot create it. Before Kubernetes 1.33, such an object''s status cannot be written either. Remedy: ForRefusedValue. [invalid]'
