# Nothing is carried, so nothing is in doubt.
steps:
- install: {}
- create: {size: 2}
- replace: {metadata: {}, size: 2}
- replace: {size: 2}
