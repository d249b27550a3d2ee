# A field is no longer selectable.
from:
  spec:
    properties: {size: {type: integer}}
  selectable: .spec.size
to:
  spec:
    properties: {size: {type: integer}}
object: {spec: {size: 1}}
