# The pattern is dropped.
from:
  spec: {properties: {size: {type: integer}}}
  status: {properties: {conditions: {type: array, items: {type: object, properties: {type: {type: string}, reason: {type: string, pattern: '^[A-Za-z ]+$'}}}}}}
to:
  spec: {properties: {size: {type: integer}}}
  status: {properties: {conditions: {type: array, items: {type: object, properties: {type: {type: string}, reason: {type: string}}}}}}
object: {spec: {size: 1}, status: {conditions: [{type: Ready, reason: all good}]}}
server:
- {do: status, body: {status: {conditions: [{type: Ready, reason: all good}, {type: Done, reason: Done}]}}}
