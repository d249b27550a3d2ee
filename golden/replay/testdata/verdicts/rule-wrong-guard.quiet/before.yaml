# The rule is guarded, so it is at worst false, and that is forgiven.
from:
  spec: {properties: {size: {type: integer}, x: {type: string, maxLength: 20}}}
to:
  spec: {properties: {size: {type: integer}, x: {type: string, maxLength: 20}}, x-kubernetes-validations: [{rule: "!has(self.x) || self.x != ''"}]}
object: {spec: {size: 1}}
besides: [invalid]
server:
- {do: patch, body: {metadata: {labels: {a: b}}}}
