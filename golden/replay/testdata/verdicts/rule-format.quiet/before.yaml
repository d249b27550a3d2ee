# The format is one that the API server ignores.
from:
  spec: {properties: {size: {type: integer}, x: {type: string, maxLength: 20}}, x-kubernetes-validations: [{rule: "!has(self.x) || self.x == self.x"}]}
to:
  spec: {properties: {size: {type: integer}, x: {type: string, maxLength: 20, format: color-name}}, x-kubernetes-validations: [{rule: "!has(self.x) || self.x == self.x"}]}
object: {spec: {size: 1, x: soon}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}}
- {do: create}
