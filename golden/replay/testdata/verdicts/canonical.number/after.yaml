replay findings:
- 'no-op update (after): spec.cpu: The generation rises at v1, because webhook "fill-canonical.example.com" sets the field on an existing object. Also on: label edit, replace, re-apply. Remedy: ForNewDefault. [generation]'
