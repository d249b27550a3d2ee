replay findings:
- 'spec edit (after): spec.legacy: Refused at v1 by webhook "deny-legacy-on-edit.example.com": spec.legacy: Forbidden: no longer supported, though the edit was to spec.size. Remedy: wrap the validator with defaulting.NewValidator, which lets an update keep an error that the stored object has. [refused]'
replay warnings:
- 'create (after): spec.legacy: Refused at v1 by webhook "deny-legacy-on-edit.example.com": spec.legacy: Forbidden: no longer supported. The stored object lives on, but a restore from a backup or a new cluster cannot create it. Remedy: go on accepting what the old release accepted, or change the objects and their manifests before the upgrade. [invalid]'
