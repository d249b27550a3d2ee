# Storage moves to a version with the same defaults.
from:
  versions:
  - {name: v2, spec: {properties: {size: {type: integer}, audit: {type: boolean, default: true}}}}
  - {spec: {properties: {size: {type: integer}, audit: {type: boolean, default: true}}}}
to:
  versions:
  - {spec: {properties: {size: {type: integer}, audit: {type: boolean, default: true}}}}
  - {name: v2, spec: {properties: {size: {type: integer}, audit: {type: boolean, default: true}}}}
object: {spec: {size: 1}}
besides: [storage-moved]
server:
- {do: patch, body: {metadata: {labels: {a: b}}}}
- {do: get, body: {spec: {audit: true}}}
