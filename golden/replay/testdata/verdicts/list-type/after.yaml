audit warnings:
- 'v1: spec.parts: The field was atomic and is now a map by name, so an object whose items are not unique cannot be applied to or restored. Remedy: ForChangedListType. [list-type-changed]'
replay findings:
- 're-apply (after): spec.parts: Refused at v1 by the CRD: the items of the list have no keys that tell them apart. Remedy: ForDuplicateItems. [refused]'
replay warnings:
- 'create (after): spec.parts[1]: Refused at v1 by the CRD: Duplicate value: {"name":"a"}. The stored object lives on, but a restore from a backup or a new cluster cannot create it. Remedy: ForDuplicateItems. [invalid]'
