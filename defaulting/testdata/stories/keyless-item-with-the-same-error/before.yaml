# Another bad item in the same place is a new one.
steps:
- install: {}
- create: {tolerations: [{value: a}]}
- install: {tightened: [toleration-key]}
- patch: {spec.tolerations: [{value: b}]}
- patch: {spec.tolerations: [{key: k}, {value: a}]}
