# The default stays.
from:
  spec: {properties: {size: {type: integer}}}
  status: {default: {phase: Unknown}, properties: {phase: {type: string}}}
object: {spec: {size: 1}}
