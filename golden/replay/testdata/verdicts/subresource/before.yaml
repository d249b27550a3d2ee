# The status subresource goes.
from:
  spec: {properties: {size: {type: integer}}}
  status: {properties: {phase: {type: string}}}
to:
  spec: {properties: {size: {type: integer}}}
  status: {properties: {phase: {type: string}}}
  noStatus: true
object: {spec: {size: 1}, status: {phase: a}}
server:
- {do: status, body: {status: {phase: b}}, refused: not found}
