# A value that does not come from the position may be shared.
steps:
- install: {defaults: [old-pull]}
- apply: {items: [{name: a}]}
- install: {defaults: [pull]}
- apply: {items: [{name: a}, {name: b, pull: IfNotPresent}]}
