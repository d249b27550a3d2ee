# The rule is guarded, so it is at worst false, and that is forgiven.
from:
  spec: {properties: {size: {type: integer}, x: {x-kubernetes-int-or-string: true}}}
to:
  spec: {properties: {size: {type: integer}, x: {x-kubernetes-int-or-string: true, x-kubernetes-validations: [{rule: "type(self) == string || self > 0"}]}}}
object: {spec: {size: 1, x: 50%}}
besides: [invalid]
server:
- {do: patch, body: {metadata: {labels: {a: b}}}}
