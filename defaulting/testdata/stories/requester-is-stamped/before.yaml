steps:
- install: {defaults: [stamps-user]}
- {create: {size: 1}, user: alice}
- {patch: {spec.size: 2}, user: bob}
- {replace: {size: 3}, user: alice}
- install: {defaults: [stamps-user], createOnly: true}
- {force-apply: {size: 4}, user: bob}
