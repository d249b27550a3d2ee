# A rule is loosened, and the old one read the same optional field.
from:
  spec: {properties: {size: {type: integer}, owner: {type: string}}, x-kubernetes-validations: [{rule: "self.size < 5"}]}
to:
  spec: {properties: {size: {type: integer}, owner: {type: string}}, x-kubernetes-validations: [{rule: "self.size <= 9"}]}
object: {spec: {size: 1}}
server:
- {do: patch, body: {spec: {size: 2}}}
