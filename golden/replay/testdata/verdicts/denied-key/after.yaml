replay findings:
- 'spec edit (after): spec.legacy: Refused at v1 by webhook "deny-legacy-on-edit.example.com": spec.legacy: Forbidden: no longer supported, though the edit was to spec.size. Remedy: ForStricterValidator. [refused]'
replay warnings:
- 'create (after): spec.legacy: Refused at v1 by webhook "deny-legacy-on-edit.example.com": spec.legacy: Forbidden: no longer supported. The stored object lives on, but a restore from a backup or a new cluster cannot create it. Remedy: ForRefusedValue. [invalid]'
