# A validator makes a field immutable. The old defaulter always overwrote it, so no edit of it ever worked.
from:
  spec: {properties: {size: {type: integer}, z: {type: string}}}
  webhooks: [{does: fill-size-always}]
to:
  spec: {properties: {size: {type: integer}, z: {type: string}}}
  webhooks: [{does: deny-resize}]
object: {spec: {size: 1, z: a}}
server:
- {do: patch, body: {spec: {z: b}}}
