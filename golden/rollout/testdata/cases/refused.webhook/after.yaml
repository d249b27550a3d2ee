findings:
- 'App default/web: no-op update (after): Refused at v1 by webhook "apps.example.com": ConfigMap "settings-v2" not found. Also on: label edit, replace, re-apply, delete with finalizer, create. Remedy: ForStricterValidator. [refused]'
