# What does not depend on the user is still withheld, or carried.
steps:
- install: {defaults: [old-pull]}
- create: {items: [{name: a}]}
- install: {defaults: [stamps-user, stamps-user-and-time, tier, token, pull]}
- {patch: {spec.size: 2}, user: bob}
- {replace: {items: [{name: a}]}, user: alice}
