# The audit does not read patterns, so it warns of a looser one. The replay finds nothing.
from:
  spec: {properties: {size: {type: integer}}}
  status: {properties: {conditions: {type: array, items: {type: object, properties: {type: {type: string}, reason: {type: string, pattern: '^[A-Za-z ]+$'}}}}}}
to:
  spec: {properties: {size: {type: integer}}}
  status: {properties: {conditions: {type: array, items: {type: object, properties: {type: {type: string}, reason: {type: string, pattern: '^[A-Za-z0-9_ ]*$'}}}}}}
object: {spec: {size: 1}, status: {conditions: [{type: Ready, reason: all good}]}}
server:
- {do: status, body: {status: {conditions: [{type: Ready, reason: all good}, {type: Done, reason: Done}]}}}
