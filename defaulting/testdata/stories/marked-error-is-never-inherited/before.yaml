steps:
- install: {}
- create: {cert: theirs}
- install: {rules: [frozen]}
- patch: {metadata.labels.a: b}
- install: {rules: [not-your-cert], alwaysValidate: [spec.cert]}
- patch: {spec.size: 1}
- install: {rules: [not-your-cert]}
- patch: {spec.size: 1}
