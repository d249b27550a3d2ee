# Requests at v2 need a conversion webhook that has no handler.
from:
  versions:
  - {name: v2, spec: {properties: {size: {type: integer}}}}
  - {spec: {properties: {size: {type: integer}}}}
to:
  versions:
  - {name: v2, spec: {properties: {size: {type: integer}}}}
  - {spec: {properties: {size: {type: integer}}}}
  converts: true
object: {spec: {size: 1}}
