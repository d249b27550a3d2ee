# b keeps its port until c would get the same one.
steps:
- install: {defaults: [item-port]}
- apply: {items: [{name: a}, {name: b}]}
- apply: {items: [{name: b}]}
- apply: {items: [{name: b}, {name: c}]}
