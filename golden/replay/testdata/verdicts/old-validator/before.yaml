# The validator of v1 also judges writes at v2, which has its own.
from:
  spec: {properties: {size: {type: integer}, legacy: {type: string}}}
to:
  versions:
  - {name: v2, spec: {properties: {size: {type: integer}, legacy: {type: string}}}}
  - {spec: {properties: {size: {type: integer}, legacy: {type: string}}}}
  webhooks: [{does: deny-legacy, version: v1}, {does: allow, version: v2}]
object: {spec: {size: 1}}
server:
- {do: patch, version: v2, body: {spec: {legacy: a}}, refused: no longer supported}
