# No webhook converts.
from:
  versions:
  - {name: v2, spec: {properties: {size: {type: integer}}}}
  - {spec: {properties: {size: {type: integer}}}}
object: {spec: {size: 1}}
