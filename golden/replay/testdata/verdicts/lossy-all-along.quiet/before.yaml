# Both versions hold the field.
from:
  versions:
  - {spec: {properties: {size: {type: integer}, fresh: {type: string}}}}
  - {name: v2, spec: {properties: {size: {type: integer}, fresh: {type: string}}}}
object: {apiVersion: example.com/v2, spec: {size: 1, fresh: a}}
