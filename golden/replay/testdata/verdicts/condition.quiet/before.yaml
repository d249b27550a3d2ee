# The pattern changes, and takes more.
from:
  spec: {properties: {size: {type: integer}}}
  status: {properties: {conditions: {type: array, items: {type: object, properties: {type: {type: string}, reason: {type: string, pattern: '^[A-Za-z ]+$'}}}}}}
to:
  spec: {properties: {size: {type: integer}}}
  status: {properties: {conditions: {type: array, items: {type: object, properties: {type: {type: string}, reason: {type: string, pattern: '^[A-Za-z0-9_ ]*$'}}}}}}
object: {spec: {size: 1}, status: {conditions: [{type: Ready, reason: all good}]}}
server:
- {do: status, body: {status: {conditions: [{type: Ready, reason: all good}, {type: Done, reason: Done}]}}}
