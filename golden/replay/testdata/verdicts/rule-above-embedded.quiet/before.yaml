# The rule is on the one field that it is about.
from:
  spec: {properties: {size: {type: integer}, x: {type: object, x-kubernetes-embedded-resource: true, properties: {data: {type: string}}}}}
to:
  spec: {properties: {size: {type: integer, x-kubernetes-validations: [{rule: "self > 5"}]}, x: {type: object, x-kubernetes-embedded-resource: true, properties: {data: {type: string}}}}}
object: {spec: {size: 1, x: {apiVersion: v1, kind: Note, metadata: {name: a}}}}
besides: [invalid]
server:
- {do: patch, body: {metadata: {labels: {a: b}}}}
