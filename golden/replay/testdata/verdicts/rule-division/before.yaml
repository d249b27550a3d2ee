# A new rule divides by a stored number.
from:
  spec: {properties: {size: {type: integer}, x: {type: integer}}}
to:
  spec: {properties: {size: {type: integer}, x: {type: integer, x-kubernetes-validations: [{rule: "100 / self > 1"}]}}}
object: {spec: {size: 1, x: 0}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}, refused: evaluat}
