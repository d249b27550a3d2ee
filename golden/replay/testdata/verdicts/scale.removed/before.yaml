# The scale subresource goes.
from:
  spec:
    properties: {size: {type: integer}, replicas: {type: integer, minimum: 0}}
  status: {properties: {phase: {type: string}, replicas: {type: integer, minimum: 0}}}
  scale: .spec.size
to:
  spec:
    properties: {size: {type: integer}, replicas: {type: integer, minimum: 0}}
  status: {properties: {phase: {type: string}, replicas: {type: integer, minimum: 0}}}
object: {spec: {size: 3}}
