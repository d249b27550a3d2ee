audit warnings:
- 'v1: spec.fuel: The rule is tighter: it no longer allows "coal". An object with such a value cannot be restored, and is refused an edit of the atomic list that holds it, if any. Remedy: ForTighterConstraint. [constraint-tightened]'
replay warnings:
- 'create (after): spec.fuel: Refused at v1 by the CRD: Unsupported value: "coal": supported values: "gas". The stored object lives on, but a restore from a backup or a new cluster cannot create it. Remedy: ForRefusedValue. [invalid]'
