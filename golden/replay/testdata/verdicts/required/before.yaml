# A field becomes required. Labels can be edited, but nothing in spec.
from:
  spec: {properties: {size: {type: integer}, owner: {type: string}}}
to:
  spec: {properties: {size: {type: integer}, owner: {type: string}}, required: [owner]}
object: {spec: {size: 1}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}}
- {do: patch, body: {spec: {size: 2}}, refused: Required value}
