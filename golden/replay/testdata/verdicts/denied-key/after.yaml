replay findings:
- 'spec edit (after): spec.legacy: Refused at v1 by webhook "deny-legacy-on-edit.example.com": spec.legacy: Forbidden: no longer supported, though the edit was to spec.size. Remedy: if the rule is new and depends on the object alone, put it under defaulting.Tightened, behind defaulting.Register, so that an update may keep a stored value that breaks it; otherwise go on accepting what is stored. [refused]'
replay warnings:
- 'create (after): spec.legacy: Refused at v1 by webhook "deny-legacy-on-edit.example.com": spec.legacy: Forbidden: no longer supported. The stored object lives on, but a restore from a backup or a new cluster cannot create it. Remedy: go on accepting what the old release accepted, or change the objects and their manifests before the upgrade. [invalid]'
