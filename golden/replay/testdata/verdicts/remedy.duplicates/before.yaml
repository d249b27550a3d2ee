# A list gains keys that two items share.
from:
  spec: {properties: {size: {type: integer}, parts: {type: array, maxItems: 9, items: {type: object, required: [name], properties: {name: {type: string, maxLength: 9}, spare: {type: boolean}}}}}}
to:
  spec: {properties: {size: {type: integer}, parts: {type: array, maxItems: 9, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [name], items: {type: object, required: [name], properties: {name: {type: string, maxLength: 9}, spare: {type: boolean}}}}}}
object: {spec: {parts: [{name: a}, {name: a, spare: true}]}}
