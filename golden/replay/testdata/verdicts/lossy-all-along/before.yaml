# An old version loses a field, under either release. That is nothing new.
from:
  versions:
  - {spec: {properties: {size: {type: integer}}}}
  - {name: v2, spec: {properties: {size: {type: integer}, fresh: {type: string}}}}
object: {apiVersion: example.com/v2, spec: {size: 1, fresh: a}}
