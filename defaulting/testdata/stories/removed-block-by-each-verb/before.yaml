# However the client takes its block out, it goes.
steps:
- install: {defaults: [security]}
- create: {items: [{name: a, security: {privileged: true}}]}
- replace: {items: [{name: a}]}
- patch: {"spec.items[0].security": {privileged: true}}
- patch: {"spec.items[0].security": null}
- update: {"spec.items[0].security": {privileged: true}}
- update: {"spec.items[0].security": null}
- client-side-apply: {items: [{name: a, security: {privileged: true}}]}
- client-side-apply: {items: [{name: a}]}
