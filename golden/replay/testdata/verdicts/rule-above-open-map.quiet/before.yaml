# The rule is on the one field that it is about.
from:
  spec: {properties: {size: {type: integer}, x: {type: object, additionalProperties: true}}}
to:
  spec: {properties: {size: {type: integer, x-kubernetes-validations: [{rule: "self > 5"}]}, x: {type: object, additionalProperties: true}}}
object: {spec: {size: 1, x: {a: b}}}
besides: [invalid]
server:
- {do: patch, body: {metadata: {labels: {a: b}}}}
