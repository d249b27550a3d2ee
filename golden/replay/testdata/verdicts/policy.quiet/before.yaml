# The policy was there already.
from:
  spec:
    properties: {size: {type: integer}}
  policy: "object.spec.size < 9"
to:
  spec:
    properties: {size: {type: integer}}
  policy: "object.spec.size < 9"
object: {spec: {size: 3}}
