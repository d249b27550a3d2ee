# That is only the Go type's doing, so the stored form stays.
steps:
- install: {}
- create: {size: 1}
- patch: {spec.tolerations: [{value: ""}]}
- update: {}
