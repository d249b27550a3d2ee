# Only a struct is put back as the plain defaulter's padding.
steps:
- install: {defaults: [token]}
- create: {size: 1}
- install: {}
- replace: {size: 1}
