steps:
- install: {}
- create: {cert: mine, size: 1}
- install: {rules: [cert-is-gone, size]}
- patch: {spec.size: -1}
- patch: {metadata.labels.a: b}
