replay warnings:
- 'spec edit (after): spec.owner: Refused at v1 by webhook "deny-ownerless-on-edit.example.com": spec.owner: Required value, though the edit was to spec.size. Without the webhooks of release 1, there is no telling whether that is new. Remedy: ForStricterValidator. [refused]'
