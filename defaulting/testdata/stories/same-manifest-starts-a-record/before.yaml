# The list is as it was stored, but a replace declares all of it.
steps:
- install: {plain: true}
- create: {items: [{resources: {limits: {cpu: "0.5"}}}], size: 1}
- install: {}
- replace: {items: [{resources: {limits: {cpu: "0.5"}}}], size: 1}
