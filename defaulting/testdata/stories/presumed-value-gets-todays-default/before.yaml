# Nothing says who set dns, and the option says that it was no other default.
steps:
- install: {defaults: [old-network]}
- client-side-apply: {size: 1}
- replace: {}
- install: {defaults: [no-dns], defaultsNeverChanged: true}
- replace: {}
