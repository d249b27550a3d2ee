# A required field has a default that only a create gets. So a restore passes, but the stored object is frozen.
fromFixture: true
from:
  spec: {properties: {size: {type: integer}, owner: {type: string}}}
  webhooks: [{does: allow}]
to:
  spec: {properties: {size: {type: integer}, owner: {type: string}}, required: [owner]}
  webhooks: [{does: fill-owner-on-create}]
object: {spec: {size: 1}}
server:
- {do: create}
- {do: patch, body: {spec: {size: 2}}, refused: Required value}
