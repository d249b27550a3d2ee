# A client that edits the list has sent all of it.
steps:
- install: {defaults: [security], plain: true}
- create: {items: [{name: a, security: {privileged: true}}]}
- install: {defaults: [security]}
- patch: {"spec.items[0].image": new}
- patch: {"spec.items[0].security": null}
