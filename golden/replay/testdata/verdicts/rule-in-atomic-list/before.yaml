# A new rule is in an atomic list's item, so no item can be added.
from:
  spec: {properties: {size: {type: integer}, parts: {type: array, maxItems: 9, items: {type: object, required: [name], properties: {name: {type: string, maxLength: 20}}}}}}
to:
  spec: {properties: {size: {type: integer}, parts: {type: array, maxItems: 9, items: {type: object, required: [name], properties: {name: {type: string, maxLength: 20, x-kubernetes-validations: [{rule: "self != 'a'"}]}}}}}}
object: {spec: {size: 1, parts: [{name: a}]}}
server:
- {do: patch, body: {spec: {size: 2}}}
- {do: patch, body: {spec: {parts: [{name: a}, {name: b}]}}, refused: failed rule}
