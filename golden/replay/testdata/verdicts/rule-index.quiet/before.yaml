# The rule is guarded, so it is at worst false, and that is forgiven.
from:
  spec: {properties: {size: {type: integer}, x: {type: array, items: {type: integer}}}}
to:
  spec: {properties: {size: {type: integer}, x: {type: array, items: {type: integer}, x-kubernetes-validations: [{rule: "size(self) == 0 || self[0] > 0"}]}}}
object: {spec: {size: 1, x: []}}
besides: [invalid]
server:
- {do: patch, body: {metadata: {labels: {a: b}}}}
