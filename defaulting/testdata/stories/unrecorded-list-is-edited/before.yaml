# A client that edits the list has sent all of it.
steps:
- install: {defaults: [security, tier], plain: true}
- create: {items: [{name: a, security: {privileged: true}}]}
- install: {defaults: [security, tier]}
- patch: {"spec.items[0].image": new}
- patch: {"spec.items[0].security": null}
