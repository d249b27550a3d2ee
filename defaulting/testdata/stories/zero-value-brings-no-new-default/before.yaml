# Sending "" for a field that was never stored is no edit.
steps:
- install: {}
- client-side-apply: {}
- install: {defaults: [token]}
- patch: {spec.token: ""}
