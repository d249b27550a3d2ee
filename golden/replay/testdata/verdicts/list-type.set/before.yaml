# A list becomes a set.
from:
  spec: {properties: {size: {type: integer}, tags: {type: array, items: {type: string}}}}
to:
  spec: {properties: {size: {type: integer}, tags: {type: array, x-kubernetes-list-type: set, items: {type: string}}}}
object: {spec: {size: 1, tags: [a, a]}}
server:
- {do: create, refused: Duplicate value}
