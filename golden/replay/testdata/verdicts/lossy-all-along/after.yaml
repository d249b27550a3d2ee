audit findings:
- 'v2: spec.fresh: v1 lacks the field and the conversion strategy is None, so any update through v1 erases it. The earlier release has this too. Remedy: ForNoConversion(v1). [no-conversion]'
replay warnings:
- 'no-op update (before): spec.fresh: The stored value "a" is lost at v1, to pruning or to conversion (the storage version is v2). It is so before the upgrade too. Also on: label edit, status write. Remedy: ForLostInConversion. [lost]'
