# A field under an old rule gains a format, so the API server must parse it for the rule.
from:
  spec: {properties: {size: {type: integer}, x: {type: string, maxLength: 20}}, x-kubernetes-validations: [{rule: "!has(self.x) || self.x == self.x"}]}
to:
  spec: {properties: {size: {type: integer}, x: {type: string, maxLength: 20, format: duration}}, x-kubernetes-validations: [{rule: "!has(self.x) || self.x == self.x"}]}
object: {spec: {size: 1, x: soon}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}, refused: uration}
