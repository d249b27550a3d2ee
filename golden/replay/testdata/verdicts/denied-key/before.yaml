# A validator lets labels through, but refuses any edit of a spec that has a stored key.
from:
  spec: {properties: {size: {type: integer}, legacy: {type: string}}}
to:
  spec: {properties: {size: {type: integer}, legacy: {type: string}}}
  webhooks: [{does: deny-legacy-on-edit}]
object: {spec: {size: 1, legacy: a}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}}
- {do: patch, body: {spec: {size: 2}}, refused: no longer supported}
