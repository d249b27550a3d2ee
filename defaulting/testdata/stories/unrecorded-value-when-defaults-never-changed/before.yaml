# No guess is needed, and a generated value still stays.
steps:
- install: {defaults: [security, agent], plain: true}
- create: {items: [{name: a, security: {privileged: true}}]}
- install: {defaults: [security, agent], defaultsNeverChanged: true}
- replace: {items: [{name: a}]}
