# Only the named path is carried.
steps:
- install: {defaults: [old-tier]}
- client-side-apply: {size: 1}
- install: {alwaysCarry: [spec.version]}
- replace: {size: 1, tls: false}
