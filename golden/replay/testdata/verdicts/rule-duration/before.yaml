# A new rule parses a stored text as a duration.
from:
  spec: {properties: {size: {type: integer}, x: {type: string, maxLength: 20}}}
to:
  spec: {properties: {size: {type: integer}, x: {type: string, maxLength: 20, x-kubernetes-validations: [{rule: "duration(self) > duration('1s')"}]}}}
object: {spec: {size: 1, x: soon}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}, refused: evaluat}
