replay warnings:
- 'unforced apply (before): spec.every: An apply of the same configuration by "skew" fails at v1: conflict with "skew-controller" using example.com/v1, whose update through the Go type changed the field. It is so before the upgrade too, unless the Go type has changed. Remedy: ForTypedUpdateWithoutRatchet. [refused]'
