# A field has another type.
from:
  spec: {properties: {size: {type: integer}, legacy: {type: string}}}
to:
  spec: {properties: {size: {type: integer}, legacy: {type: integer}}}
object: {spec: {size: 1, legacy: a}}
