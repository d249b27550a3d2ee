# A new rule parses a stored text as a CIDR.
from:
  spec: {properties: {size: {type: integer}, x: {type: string, maxLength: 20}}}
to:
  spec: {properties: {size: {type: integer}, x: {type: string, maxLength: 20, x-kubernetes-validations: [{rule: "cidr(self).prefixLength() > 8"}]}}}
object: {spec: {size: 1, x: local}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}, refused: evaluat}
