# A schema default is removed, so a replace drops the value.
from:
  spec: {properties: {size: {type: integer}, mode: {type: string, default: fast}}}
to:
  spec: {properties: {size: {type: integer}, mode: {type: string}}}
object: {spec: {size: 1}}
