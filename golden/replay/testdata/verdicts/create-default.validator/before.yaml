# It is a validator that requires the field.
fromFixture: true
from:
  spec: {properties: {size: {type: integer}, owner: {type: string}}}
  webhooks: [{does: allow}]
to:
  spec: {properties: {size: {type: integer}, owner: {type: string}}}
  webhooks: [{does: fill-owner-on-create}, {does: deny-ownerless-on-edit}]
object: {spec: {size: 1}}
server:
- {do: create}
- {do: patch, body: {spec: {size: 2}}, refused: Required value}
