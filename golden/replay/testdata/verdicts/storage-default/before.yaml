# The new storage version defaults a field that v1 leaves out.
from:
  spec: {properties: {size: {type: integer}, audit: {type: boolean}}}
to:
  versions:
  - {spec: {properties: {size: {type: integer}, audit: {type: boolean}}}}
  - {name: v2, spec: {properties: {size: {type: integer}, audit: {type: boolean, default: true}}}}
object: {spec: {size: 1}}
server:
- {do: get, body: {spec: {audit: null}}}
- {do: patch, body: {metadata: {labels: {a: b}}}}
- {do: get, body: {spec: {audit: true}}}
