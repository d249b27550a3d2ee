# A new rule tests for a field, and reads it where it is absent.
from:
  spec: {properties: {size: {type: integer}, x: {type: string, maxLength: 20}}}
to:
  spec: {properties: {size: {type: integer}, x: {type: string, maxLength: 20}}, x-kubernetes-validations: [{rule: "has(self.x) || self.x != ''"}]}
object: {spec: {size: 1}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}, refused: evaluat}
