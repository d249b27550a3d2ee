# The object lacks the key. Only an edit that adds it is refused.
from:
  spec: {properties: {size: {type: integer}, legacy: {type: string}}}
to:
  spec: {properties: {size: {type: integer}, legacy: {type: string}}}
  webhooks: [{does: deny-legacy-on-edit}]
object: {spec: {size: 1}}
server:
- {do: patch, body: {spec: {size: 2}}}
- {do: create}
