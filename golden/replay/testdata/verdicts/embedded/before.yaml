# A field becomes an embedded resource.
from:
  spec: {properties: {size: {type: integer}, x: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
to:
  spec: {properties: {size: {type: integer}, x: {type: object, x-kubernetes-preserve-unknown-fields: true, x-kubernetes-embedded-resource: true}}}
object: {spec: {size: 1, x: {a: b}}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}, refused: Required value}
