# Inside an atomic list, only the record says that the client set this block.
steps:
- install: {defaults: [security]}
- apply: {items: [{name: a, security: {privileged: true}}]}
- apply: {items: [{name: a}]}
