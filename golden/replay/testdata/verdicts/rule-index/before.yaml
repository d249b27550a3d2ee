# A new rule takes an item of a list that may be empty.
from:
  spec: {properties: {size: {type: integer}, x: {type: array, items: {type: integer}}}}
to:
  spec: {properties: {size: {type: integer}, x: {type: array, items: {type: integer}, x-kubernetes-validations: [{rule: "self[0] > 0"}]}}}
object: {spec: {size: 1, x: []}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}, refused: evaluat}
