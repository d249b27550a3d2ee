# The scope changes.
from:
  spec: {properties: {size: {type: integer}}}
to:
  spec: {properties: {size: {type: integer}}}
  scope: Cluster
object: {spec: {size: 1}}
server:
- {do: install, refused: spec.scope}
