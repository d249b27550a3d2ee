# The patch kept the old image, so the manifest that follows cannot renew it, and is told.
steps:
- install: {defaults: [image]}
- create: {version: "1"}
- patch: {spec.version: "2"}
- replace: {version: "2"}
