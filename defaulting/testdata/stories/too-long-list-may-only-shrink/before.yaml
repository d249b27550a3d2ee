steps:
- install: {}
- create: {args: [a, b, c]}
- install: {rules: [too-long]}
- patch: {spec.args: [a, b, c, ""]}
- patch: {spec.args: [a, b, long]}
- patch: {spec.args: [c, b, a]}
- patch: {spec.args: [a, b]}
