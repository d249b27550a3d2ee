# A rule is tightened, and reads a field that the old one did not need.
from:
  spec: {properties: {size: {type: integer}, owner: {type: string}}, x-kubernetes-validations: [{rule: "self.size < 5"}]}
to:
  spec: {properties: {size: {type: integer}, owner: {type: string}}, x-kubernetes-validations: [{rule: "self.size < 5 && self.owner != ''"}]}
object: {spec: {size: 1}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}, refused: no such key}
