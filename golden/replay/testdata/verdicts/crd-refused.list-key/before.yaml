# The key of a list is optional.
from:
  spec: {properties: {size: {type: integer}}}
to:
  spec: {properties: {size: {type: integer}, parts: {type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [name], items: {type: object, properties: {name: {type: string}}}}}}
object: {spec: {size: 1}}
server:
- {do: install, refused: must have a default}
