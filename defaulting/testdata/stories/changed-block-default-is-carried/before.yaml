# The old block satisfies Default. The retired image goes, and the new port is withheld.
steps:
- install: {defaults: [security, item-image]}
- create: {items: [{name: c}]}
- install: {defaults: [old-security, item-port]}
- replace: {items: [{name: c}]}
