steps:
- install: {defaults: [clears-approval, approves-administrator]}
- {create: {size: 1, tls: true}, user: root}
- {patch: {spec.size: 2}, user: bob}
- {replace: {size: 1, tls: true}, user: root}
- {replace: {size: 3}, user: bob}
