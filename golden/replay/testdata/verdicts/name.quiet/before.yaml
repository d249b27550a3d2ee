# The new limit is the API server's own.
from:
  spec:
    properties: {size: {type: integer}}
to:
  spec:
    properties: {size: {type: integer}}
  nameRules: {type: string, maxLength: 253}
object: {spec: {size: 1}}
