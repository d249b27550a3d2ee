audit warnings:
- 'v1: spec.parts[*].name: The rule "self != \"a\"" is new or changed, and ratcheting forgives it only while no item of spec.parts changes. Remedy: ForRuleInAtomicList. [rule-not-ratcheted]'
replay findings:
- 'spec edit (after): spec.parts[0].name: Refused at v1 by the CRD: failed rule: self != ''a'', though the edit was to spec.parts[1]. Remedy: ForBrokenRule. [refused]'
replay warnings:
- 'create (after): spec.parts[0].name: Refused at v1 by the CRD: failed rule: self != ''a''. The stored object lives on, but a restore from a backup or a new cluster cannot create it. Before Kubernetes 1.33, such an object''s status cannot be written either. Remedy: ForRefusedValue. [invalid]'
