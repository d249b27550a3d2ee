# A version that was not served is dropped. A cluster may once have stored it.
from:
  versions:
  - {name: v0, unserved: true, spec: {properties: {size: {type: integer}}}}
  - {spec: {properties: {size: {type: integer}}}}
to:
  spec: {properties: {size: {type: integer}}}
object: {spec: {size: 1}}
