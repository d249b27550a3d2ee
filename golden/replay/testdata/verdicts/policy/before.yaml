# A new policy freezes the annotations.
from:
  spec:
    properties: {size: {type: integer}}
to:
  spec:
    properties: {size: {type: integer}}
  policy: "object.metadata.?annotations == oldObject.metadata.?annotations"
object: {spec: {size: 3}}
