# A rule freezes a list, and the Go type drops an explicit false from it.
from:
  spec: {properties: {size: {type: integer}, parts: {type: array, maxItems: 9, items: {type: object, required: [name], properties: {name: {type: string, maxLength: 9}, spare: {type: boolean}}}}}}
to:
  spec: {properties: {size: {type: integer}, parts: {type: array, maxItems: 9, x-kubernetes-validations: [{rule: "self == oldSelf"}], items: {type: object, required: [name], properties: {name: {type: string, maxLength: 9}, spare: {type: boolean}}}}}}
object: {spec: {parts: [{name: a, spare: false}]}}
goType: true
server:
- {do: patch, body: {metadata: {labels: {a: b}}}}
- {do: typed update, refused: failed rule}
