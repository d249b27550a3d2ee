# A field can no longer be removed.
from:
  spec:
    properties: {size: {type: integer}, z: {type: string}}
to:
  spec:
    properties: {size: {type: integer}, z: {type: string}}
    x-kubernetes-validations: [{rule: "!has(oldSelf.z) || has(self.z)"}]
object: {spec: {size: 1, z: a}}
server:
- {do: patch, body: {spec: {z: null}}, refused: failed rule}
