# A new rule parses a stored text as a URL.
from:
  spec: {properties: {size: {type: integer}, x: {type: string, maxLength: 20}}}
to:
  spec: {properties: {size: {type: integer}, x: {type: string, maxLength: 20, x-kubernetes-validations: [{rule: "url(self).getScheme() == 'https'"}]}}}
object: {spec: {size: 1, x: home}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}, refused: evaluat}
