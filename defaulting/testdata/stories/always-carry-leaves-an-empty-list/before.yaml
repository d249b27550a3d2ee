# Nothing is stored there, so the request stands.
steps:
- install: {}
- force-apply: {size: 1}
- install: {alwaysCarry: [spec.rules]}
- patch: {spec.rules: []}
