# A field stops being required.
from:
  spec: {properties: {size: {type: integer}, owner: {type: string}}, required: [owner]}
to:
  spec: {properties: {size: {type: integer}, owner: {type: string}}}
object: {spec: {size: 1, owner: a}}
server:
- {do: patch, body: {spec: {size: 2}}}
- {do: create}
