# A new rule reads a required field that may be null.
from:
  spec: {properties: {size: {type: integer}, x: {type: string, maxLength: 20, nullable: true}}, required: [x]}
to:
  spec: {properties: {size: {type: integer}, x: {type: string, maxLength: 20, nullable: true}}, x-kubernetes-validations: [{rule: "size(self.x) > 0"}], required: [x]}
object: {spec: {size: 1, x: null}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}, refused: size(self.x)}
