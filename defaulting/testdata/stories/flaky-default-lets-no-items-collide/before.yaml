steps:
- install: {defaults: [item-port]}
- create: {items: [{name: a}, {name: b}]}
- replace: {items: [{name: b}]}
- install: {defaults: [error-from-run-3, item-port]}
- replace: {items: [{name: b}, {name: c}]}
