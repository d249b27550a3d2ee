audit warnings:
- 'v1: spec: The rule "self.size > 0" is over a field that has changed, and it reads the nullable spec.size, which can fail, and ratcheting never forgives an evaluation error. Remedy: ForMaybeAbsent. [rule-not-ratcheted]'
replay findings:
- 'replace (after): spec: Refused at v1 by the CRD: no such key: size evaluating rule: self.size > 0. Also on: re-apply. Remedy: ForRuleThatReadsAbsentField. [refused]'
replay warnings:
- 'create (after): spec: Refused at v1 by the CRD: no such key: size evaluating rule: self.size > 0. The stored object lives on, but a restore from a backup or a new cluster cannot create it. Before Kubernetes 1.33, such an object''s status cannot be written either. Remedy: ForRefusedValue. [invalid]'
