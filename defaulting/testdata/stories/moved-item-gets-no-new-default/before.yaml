# A default that comes from the position is withheld after a move too.
steps:
- install: {}
- client-side-apply: {items: [{name: c}, {name: a}], size: 1}
- install: {defaults: [item-port]}
- client-side-apply: {items: [{name: a}, {name: c}], size: 1}
