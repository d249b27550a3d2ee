# A new scale subresource reads a field that is negative.
from:
  spec:
    properties: {size: {type: integer}, replicas: {type: integer, minimum: 0}}
  status: {properties: {phase: {type: string}, replicas: {type: integer, minimum: 0}}}
to:
  spec:
    properties: {size: {type: integer}, replicas: {type: integer, minimum: 0}}
  status: {properties: {phase: {type: string}, replicas: {type: integer, minimum: 0}}}
  scale: .spec.size
object: {spec: {size: -1}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}, refused: non-negative}
