# The list is not atomic, but each item is.
steps:
- install: {schema: {properties: {ports: {items: {x-kubernetes-map-type: atomic}}}}}
- force-apply: {size: 1}
- patch: {spec.ports: [{port: 3}]}
