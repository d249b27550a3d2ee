# No rule minds that the false is dropped.
from:
  spec: {properties: {size: {type: integer}, parts: {type: array, maxItems: 9, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [name], items: {type: object, required: [name], properties: {name: {type: string, maxLength: 9}, spare: {type: boolean}}}}}}
object: {spec: {parts: [{name: a, spare: false}]}}
goType: true
server:
- {do: typed update}
