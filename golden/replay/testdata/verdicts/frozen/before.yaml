# A validator makes a field immutable.
from:
  spec: {properties: {size: {type: integer}, legacy: {type: string}}}
to:
  spec: {properties: {size: {type: integer}, legacy: {type: string}}}
  webhooks: [{does: deny-resize}]
object: {spec: {legacy: a, size: 1}}
server:
- {do: patch, body: {spec: {size: 2}}, refused: immutable}
