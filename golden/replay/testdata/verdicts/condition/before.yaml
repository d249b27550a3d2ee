# A pattern forbids a stored condition's reason, so no condition can be added.
from:
  spec: {properties: {size: {type: integer}}}
  status: {properties: {conditions: {type: array, items: {type: object, properties: {type: {type: string}, reason: {type: string}}}}}}
to:
  spec: {properties: {size: {type: integer}}}
  status: {properties: {conditions: {type: array, items: {type: object, properties: {type: {type: string}, reason: {type: string, pattern: '^[A-Za-z]+$'}}}}}}
object: {spec: {size: 1}, status: {conditions: [{type: Ready, reason: all good}]}}
server:
- {do: patch, body: {spec: {size: 2}}}
- {do: status, body: {status: {conditions: [{type: Ready, reason: all good}, {type: Done, reason: Done}]}}, refused: should match}
