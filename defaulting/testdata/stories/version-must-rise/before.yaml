steps:
- install: {rules: [version-rises]}
- create: {version: "1", image: a}
- patch: {spec.image: b}
- patch: {spec.image: b, spec.version: "2"}
