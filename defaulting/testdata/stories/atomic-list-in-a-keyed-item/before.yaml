# The record names the item by its key.
steps:
- install: {schema: {properties: {items: {x-kubernetes-list-map-keys: [name], x-kubernetes-list-type: map}}}}
- client-side-apply: {items: [{env: [{name: X}], name: A}], size: 1}
