# The field was immutable already.
from:
  spec: {properties: {size: {type: integer}, legacy: {type: string}}}
  webhooks: [{does: deny-resize}]
object: {spec: {legacy: a, size: 1}}
server:
- {do: patch, body: {spec: {size: 2}}, refused: immutable}
