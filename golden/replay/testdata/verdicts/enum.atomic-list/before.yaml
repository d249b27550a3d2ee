# In an atomic list, the value is forgiven only while no item changes.
from:
  spec: {properties: {size: {type: integer}, parts: {type: array, maxItems: 9, items: {type: object, required: [name], properties: {name: {type: string, maxLength: 9}, fuel: {type: string}}}}}}
to:
  spec: {properties: {size: {type: integer}, parts: {type: array, maxItems: 9, items: {type: object, required: [name], properties: {name: {type: string, maxLength: 9}, fuel: {type: string, enum: [gas]}}}}}}
object: {spec: {size: 1, parts: [{name: a, fuel: coal}]}}
server:
- {do: patch, body: {spec: {size: 2}}}
- {do: patch, body: {spec: {parts: [{name: a, fuel: coal}, {name: b}]}}, refused: Unsupported value}
