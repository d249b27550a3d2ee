# No small edit breaks the new rule, which is not taken for a pass.
from:
  spec:
    properties: {size: {type: integer}}
to:
  spec:
    properties: {size: {type: integer, x-kubernetes-validations: [{rule: "self < oldSelf + 100"}]}}
object: {spec: {size: 1}}
