# A new schema default shows on a stored object at once.
from:
  spec: {properties: {size: {type: integer}, mode: {type: string}}}
to:
  spec: {properties: {size: {type: integer}, mode: {type: string, default: fast}}}
object: {spec: {size: 1}}
server:
- {do: get, body: {spec: {mode: fast}}}
