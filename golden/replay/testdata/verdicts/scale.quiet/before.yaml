# A new scale subresource reads a field that was never negative.
from:
  spec:
    properties: {size: {type: integer}, replicas: {type: integer, minimum: 0}}
  status: {properties: {phase: {type: string}, replicas: {type: integer, minimum: 0}}}
to:
  spec:
    properties: {size: {type: integer}, replicas: {type: integer, minimum: 0}}
  status: {properties: {phase: {type: string}, replicas: {type: integer, minimum: 0}}}
  scale: .spec.replicas
object: {spec: {replicas: 3}}
