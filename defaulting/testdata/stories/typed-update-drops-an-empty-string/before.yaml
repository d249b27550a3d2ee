# Without KeepStoredSpelling, the request's form stands.
steps:
- install: {}
- create: {size: 1}
- patch: {spec.tolerations: [{value: ""}]}
- update: {}
