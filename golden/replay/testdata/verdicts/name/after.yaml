audit warnings:
- 'v1: metadata.name: The rule is tighter: maxLength is now 5, and was 253. An object with such a name cannot be restored. Remedy: ForTighterConstraint. [constraint-tightened]'
replay warnings:
- 'Widget default/lengthy: create (after): metadata.name: Refused at v1 by the CRD: Too long: may not be more than 5 bytes. The stored object lives on, but a restore from a backup or a new cluster cannot create it. Remedy: ForRefusedValue. [invalid]'
