# A field becomes selectable.
from:
  spec:
    properties: {size: {type: integer}}
to:
  spec:
    properties: {size: {type: integer}}
  selectable: .spec.size
object: {spec: {size: 1}}
