# A rule on spec is tightened. Older servers then refuse writes to status.
from:
  spec: {properties: {size: {type: integer}}, required: [size], x-kubernetes-validations: [{rule: "self.size < 9"}]}
  status: {properties: {phase: {type: string}}}
to:
  spec: {properties: {size: {type: integer}}, required: [size], x-kubernetes-validations: [{rule: "self.size < 1"}]}
  status: {properties: {phase: {type: string}}}
object: {spec: {size: 1}, status: {phase: a}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}}
- {do: status, body: {status: {phase: b}}, refused: failed rule, until: 33}
