# The status subresource is new, so the old way to write status is ignored.
from:
  spec:
    properties: {size: {type: integer}}
  status: {properties: {phase: {type: string}, replicas: {type: integer, minimum: 0}}}
  noStatus: true
to:
  spec:
    properties: {size: {type: integer}}
  status: {properties: {phase: {type: string}, replicas: {type: integer, minimum: 0}}}
object: {spec: {size: 1}}
server:
- {do: status, body: {status: {phase: a}}}
- {do: patch, body: {status: {phase: b}}}
- {do: get, body: {status: {phase: a}}}
