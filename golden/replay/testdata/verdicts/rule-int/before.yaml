# A new rule parses a stored text as a number.
from:
  spec: {properties: {size: {type: integer}, x: {type: string, maxLength: 20}}}
to:
  spec: {properties: {size: {type: integer}, x: {type: string, maxLength: 20, x-kubernetes-validations: [{rule: "int(self) > 0"}]}}}
object: {spec: {size: 1, x: many}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}, refused: evaluat}
