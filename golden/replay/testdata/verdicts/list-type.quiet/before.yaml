# The default type is written out.
from:
  spec: {properties: {size: {type: integer}, tags: {type: array, items: {type: string}}}}
to:
  spec: {properties: {size: {type: integer}, tags: {type: array, x-kubernetes-list-type: atomic, items: {type: string}}}}
object: {spec: {size: 1, tags: [a, a]}}
server:
- {do: create}
- {do: apply}
