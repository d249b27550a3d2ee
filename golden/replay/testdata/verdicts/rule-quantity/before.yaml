# A new rule parses a stored text as a quantity.
from:
  spec: {properties: {size: {type: integer}, x: {type: string, maxLength: 20}}}
to:
  spec: {properties: {size: {type: integer}, x: {type: string, maxLength: 20, x-kubernetes-validations: [{rule: "quantity(self).isInteger()"}]}}}
object: {spec: {size: 1, x: lots}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}, refused: evaluat}
