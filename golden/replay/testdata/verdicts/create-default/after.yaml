audit findings:
- 'v1: spec.owner: The field is newly required and has no default, so for an object that lacks it, any change to the field''s parent is refused. Remedy: ForRequiredField. [field-required]'
replay findings:
- 'spec edit (after): spec.owner: Refused at v1 by the CRD: Required value, though the edit was to spec.size. Remedy: ForMissingValue. [refused]'
