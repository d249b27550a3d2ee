# The rule is guarded, so it is at worst false, and that is forgiven.
from:
  spec: {properties: {size: {type: integer}, x: {type: integer}}}
to:
  spec: {properties: {size: {type: integer}, x: {type: integer, x-kubernetes-validations: [{rule: "self == 0 || 100 / self > 1"}]}}}
object: {spec: {size: 1, x: 0}}
besides: [invalid]
server:
- {do: patch, body: {metadata: {labels: {a: b}}}}
