# The version stays.
from:
  versions:
  - {name: v0, unserved: true, spec: {properties: {size: {type: integer}}}}
  - {spec: {properties: {size: {type: integer}}}}
object: {spec: {size: 1}}
