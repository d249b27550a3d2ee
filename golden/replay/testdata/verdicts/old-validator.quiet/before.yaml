# Each validator keeps to its version.
from:
  spec: {properties: {size: {type: integer}, legacy: {type: string}}}
to:
  versions:
  - {name: v2, spec: {properties: {size: {type: integer}, legacy: {type: string}}}}
  - {spec: {properties: {size: {type: integer}, legacy: {type: string}}}}
  webhooks: [{does: deny-legacy, version: v1, exact: true}, {does: allow, version: v2, exact: true}]
object: {spec: {size: 1}}
server:
- {do: patch, version: v2, body: {spec: {legacy: a}}}
