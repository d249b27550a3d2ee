# The narrower condition reads an optional field, and ?: absorbs no error.
from:
  spec:
    properties: {a: {type: boolean, default: true}, b: {type: boolean, default: true}, size: {type: integer, default: 1}, opt: {type: integer}}
    x-kubernetes-validations: [{rule: "self.a ? self.size > 0 : true"}]
to:
  spec:
    properties: {a: {type: boolean, default: true}, b: {type: boolean, default: true}, size: {type: integer, default: 1}, opt: {type: integer}}
    x-kubernetes-validations: [{rule: "self.a && self.opt > 0 ? self.size > 0 : true"}]
object: {spec: {}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}, refused: no such key}
