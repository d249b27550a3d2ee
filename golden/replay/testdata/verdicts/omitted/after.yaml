replay warnings:
- 'replace (after): spec.size: Refused at v1 by webhook "deny-resize.example.com": spec.size: is immutable, and the manifest omits the stored spec.size. Without the webhooks of release 1, there is no telling whether that is new. Remedy: ForOmittedValue. [refused]'
