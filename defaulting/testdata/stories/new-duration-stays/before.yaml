# There is no stored form to keep.
steps:
- install: {}
- client-side-apply: {size: 1}
- client-side-apply: {every: 1m30s, size: 1}
