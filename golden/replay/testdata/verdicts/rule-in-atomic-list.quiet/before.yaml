# The list is a map.
from:
  spec: {properties: {size: {type: integer}, parts: {type: array, maxItems: 9, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [name], items: {type: object, required: [name], properties: {name: {type: string, maxLength: 20}}}}}}
to:
  spec: {properties: {size: {type: integer}, parts: {type: array, maxItems: 9, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [name], items: {type: object, required: [name], properties: {name: {type: string, maxLength: 20, x-kubernetes-validations: [{rule: "self != 'a'"}]}}}}}}
object: {spec: {size: 1, parts: [{name: a}]}}
besides: [invalid]
server:
- {do: patch, body: {spec: {parts: [{name: a}, {name: b}]}}}
