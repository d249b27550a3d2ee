# An unchanged rule reads a field that may now be null.
from:
  spec:
    properties: {size: {type: integer, default: 1}}
    x-kubernetes-validations: [{rule: "self.size > 0"}]
to:
  spec:
    properties: {size: {type: integer, default: 1, nullable: true}}
    x-kubernetes-validations: [{rule: "self.size > 0"}]
object: {spec: {size: null}}
