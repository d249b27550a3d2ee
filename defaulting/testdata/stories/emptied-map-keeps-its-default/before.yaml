# The map was the default's from the start.
steps:
- install: {defaults: [old-os], withoutRecord: true}
- client-side-apply: {selector: {}, size: 1}
- patch: {spec.selector: {}}
