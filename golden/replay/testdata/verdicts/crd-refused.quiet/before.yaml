# The key of a new list is required.
from:
  spec: {properties: {size: {type: integer}}}
to:
  spec: {properties: {size: {type: integer}, parts: {type: array, maxItems: 9, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [name], items: {type: object, required: [name], properties: {name: {type: string, maxLength: 9}}}}}}
object: {spec: {size: 1}}
server:
- {do: patch, body: {spec: {size: 2}}}
