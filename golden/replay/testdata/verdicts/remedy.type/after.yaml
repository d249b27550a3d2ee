audit findings:
- 'v1: spec.legacy: The type was string and is now integer, so clients read stored values that they cannot decode. Remedy: ForRetypedField. [field-retyped]'
replay findings:
- 're-apply (after): spec.legacy: Refused at v1 by the CRD: the value has another type than the schema''s. Remedy: ForMistypedValue. [refused]'
replay warnings:
- 'create (after): spec.legacy: Refused at v1 by the CRD: spec.legacy in body must be of type integer: "string". The stored object lives on, but a restore from a backup or a new cluster cannot create it. Remedy: ForMistypedValue. [invalid]'
