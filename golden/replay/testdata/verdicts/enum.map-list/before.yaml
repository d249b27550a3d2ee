# In a map list, the other items can still be edited.
from:
  spec: {properties: {size: {type: integer}, parts: {type: array, maxItems: 9, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [name], items: {type: object, required: [name], properties: {name: {type: string, maxLength: 9}, fuel: {type: string}}}}}}
to:
  spec: {properties: {size: {type: integer}, parts: {type: array, maxItems: 9, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [name], items: {type: object, required: [name], properties: {name: {type: string, maxLength: 9}, fuel: {type: string, enum: [gas]}}}}}}
object: {spec: {size: 1, parts: [{name: a, fuel: coal}]}}
server:
- {do: patch, body: {spec: {parts: [{name: a, fuel: coal}, {name: b}]}}}
