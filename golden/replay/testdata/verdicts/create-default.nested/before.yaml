# Only the block that lacks the field is frozen.
fromFixture: true
from:
  spec: {properties: {size: {type: integer}, owner: {type: string}, lid: {type: object, properties: {size: {type: integer}, owner: {type: string}}}}}
  webhooks: [{does: allow}]
to:
  spec: {properties: {size: {type: integer}, owner: {type: string}, lid: {type: object, properties: {size: {type: integer}, owner: {type: string}}, required: [owner]}}}
  webhooks: [{does: fill-owner-on-create}]
object: {spec: {size: 1, lid: {size: 1}}}
server:
- {do: create}
- {do: patch, body: {spec: {size: 2}}}
- {do: patch, body: {spec: {lid: {size: 2}}}, refused: Required value}
