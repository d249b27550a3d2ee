# It is skipped only for a failure that the stored object has too, whoever asks.
steps:
- install: {defaults: [error-for-annotation]}
- create: {version: "1"}
- patch: {metadata.annotations.bad: "yes"}
- install: {defaults: [error-for-version-1]}
- patch: {metadata.labels.a: b}
- install: {defaults: [administrator-only]}
- {patch: {metadata.labels.a: c}, user: bob}
