steps:
- install: {rules: [lock]}
- {create: {size: 1}, metadata: {annotations: {lock: "yes"}}}
- patch: {spec.size: 2}
- patch: {metadata.annotations.lock: null}
