replay findings:
- 'no-op update (after): spec.legacy: Refused at v1 by webhook "deny-legacy.example.com": spec.legacy: Forbidden: no longer supported. Also on: label edit, replace, re-apply, delete with finalizer, create. Remedy: ForStricterValidator. [refused]'
