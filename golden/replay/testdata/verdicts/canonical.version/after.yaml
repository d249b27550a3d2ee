replay findings:
- 'no-op update (after): spec.cpu: The stored value "1.10" becomes "1.1" at v1, in the patch of webhook "fill-truncated.example.com". Also on: label edit, replace, re-apply. Remedy: ForOverwrittenValue. [lost]'
