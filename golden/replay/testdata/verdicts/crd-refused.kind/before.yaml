# The kind changes.
from:
  spec: {properties: {size: {type: integer}}}
to:
  spec: {properties: {size: {type: integer}}}
  kind: Gadget
object: {spec: {size: 1}}
server:
- {do: install, refused: spec.names.kind}
