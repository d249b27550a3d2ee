# kubectl's annotation shows that the client set the block, and not the pull policy.
steps:
- install: {defaults: [security, old-pull], plain: true}
- client-side-apply: {items: [{name: a, security: {privileged: true}}]}
- install: {defaults: [security, pull]}
- client-side-apply: {items: [{name: a}]}
