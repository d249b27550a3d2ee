# A new rule sits above a map whose values have no schema.
from:
  spec: {properties: {size: {type: integer}, x: {type: object, additionalProperties: true}}, required: [size]}
to:
  spec: {properties: {size: {type: integer}, x: {type: object, additionalProperties: true}}, required: [size], x-kubernetes-validations: [{rule: "self.size > 5"}]}
object: {spec: {size: 1, x: {a: b}}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}, refused: failed rule}
