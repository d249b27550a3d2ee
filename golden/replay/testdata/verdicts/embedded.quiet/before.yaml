# A field stops being one.
from:
  spec: {properties: {size: {type: integer}, x: {type: object, x-kubernetes-preserve-unknown-fields: true, x-kubernetes-embedded-resource: true}}}
to:
  spec: {properties: {size: {type: integer}, x: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
object: {spec: {size: 1, x: {apiVersion: v1, kind: Note}}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}}
