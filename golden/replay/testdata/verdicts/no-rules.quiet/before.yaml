# A webhook ships with no rules, which the operator fills in when it starts.
from:
  versions:
  - {name: v2, spec: {properties: {size: {type: integer}, a: {type: string}, b: {type: string}}}}
  - {spec: {properties: {size: {type: integer}, c: {type: string}}}}
  converts: true
  webhooks: [{does: fill-nothing, noRules: true}]
object: {spec: {size: 1}}
besides: [not-stored]
