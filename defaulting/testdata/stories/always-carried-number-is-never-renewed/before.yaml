steps:
- install: {defaults: [item-port], alwaysCarry: ["spec.items[*].port"]}
- create: {items: [{name: a}, {name: b}]}
- replace: {items: [{name: b}]}
- replace: {items: [{name: b}, {name: c}]}
