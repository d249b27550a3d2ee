# The manifest lacks the port, so a patch that sends it back leaves it in doubt.
steps:
- install: {defaults: [item-port], withoutRecord: true}
- client-side-apply: {items: [{name: c}, {name: b}], size: 1}
- install: {}
- patch: {"spec.items[1]": null}
