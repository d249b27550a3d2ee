# Its image derives from the version.
steps:
- install: {defaults: [random-names]}
- client-side-apply: {size: 1}
- install: {defaults: [random-names]}
- client-side-apply: {items: [], size: 1, version: "2"}
