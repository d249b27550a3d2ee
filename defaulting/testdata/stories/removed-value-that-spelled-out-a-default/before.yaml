# A manifest that spells out a default makes it the client's, though nothing changes.
steps:
- install: {defaults: [old-pull]}
- apply: {items: [{name: a}]}
- apply: {items: [{name: a, pull: IfNotPresent}]}
- install: {defaults: [pull]}
- apply: {items: [{name: a}]}
