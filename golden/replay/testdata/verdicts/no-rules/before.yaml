# No mutating webhook restores what one version cannot say.
from:
  versions:
  - {name: v2, spec: {properties: {size: {type: integer}, a: {type: string}, b: {type: string}}}}
  - {spec: {properties: {size: {type: integer}, c: {type: string}}}}
  converts: true
object: {spec: {size: 1}}
