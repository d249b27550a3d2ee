# The token is generated only for the new version.
steps:
- install: {}
- create: {size: 1}
- update: {spec.version: "1"}
- install: {defaults: [token-for-version, error-for-version-1]}
- replace: {size: 1, version: "2"}
