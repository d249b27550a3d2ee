# The edit brings a new default into the same block.
steps:
- install: {defaults: [cert], alwaysCarry: [spec.image]}
- create: {image: mine}
- replace: {tls: true}
