# Names must now be short.
from:
  spec:
    properties: {size: {type: integer}}
to:
  spec:
    properties: {size: {type: integer}}
  nameRules: {type: string, maxLength: 5}
object: {metadata: {name: lengthy}, spec: {size: 1}}
