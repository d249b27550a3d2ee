# A new rule sits above an embedded resource.
from:
  spec: {properties: {size: {type: integer}, x: {type: object, x-kubernetes-embedded-resource: true, properties: {data: {type: string}}}}, required: [size]}
to:
  spec: {properties: {size: {type: integer}, x: {type: object, x-kubernetes-embedded-resource: true, properties: {data: {type: string}}}}, required: [size], x-kubernetes-validations: [{rule: "self.size > 5"}]}
object: {spec: {size: 1, x: {apiVersion: v1, kind: Note, metadata: {name: a}}}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}, refused: failed rule}
