# A rule on spec is loosened.
from:
  spec: {properties: {size: {type: integer}}, required: [size], x-kubernetes-validations: [{rule: "self.size < 5"}]}
  status: {properties: {phase: {type: string}}}
to:
  spec: {properties: {size: {type: integer}}, required: [size], x-kubernetes-validations: [{rule: "self.size < 9"}]}
  status: {properties: {phase: {type: string}}}
object: {spec: {size: 1}, status: {phase: a}}
server:
- {do: status, body: {status: {phase: b}}}
