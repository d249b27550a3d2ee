# An omitted list and an empty one both get today's default.
steps:
- install: {defaults: [env]}
- apply: {items: [{name: a, env: [{name: DEBUG}]}]}
- apply: {items: [{name: a}]}
- apply: {items: [{name: a, env: [{name: DEBUG}]}]}
- apply: {items: [{name: a, env: []}]}
