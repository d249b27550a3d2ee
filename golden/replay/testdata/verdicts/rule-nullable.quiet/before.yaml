# The rule is guarded, so it is at worst false, and that is forgiven.
from:
  spec: {properties: {size: {type: integer}, x: {type: string, maxLength: 20, nullable: true}}, required: [x]}
to:
  spec: {properties: {size: {type: integer}, x: {type: string, maxLength: 20, nullable: true}}, x-kubernetes-validations: [{rule: "!has(self.x) || size(self.x) > 0"}], required: [x]}
object: {spec: {size: 1, x: null}}
besides: [invalid]
server:
- {do: patch, body: {metadata: {labels: {a: b}}}}
