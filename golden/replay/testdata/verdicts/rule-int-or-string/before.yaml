# A new rule takes an int-or-string for a number.
from:
  spec: {properties: {size: {type: integer}, x: {x-kubernetes-int-or-string: true}}}
to:
  spec: {properties: {size: {type: integer}, x: {x-kubernetes-int-or-string: true, x-kubernetes-validations: [{rule: "self > 0"}]}}}
object: {spec: {size: 1, x: 50%}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}, refused: no such overload}
