# One change between the values of an enum is forbidden.
from:
  spec:
    properties: {mode: {type: string, enum: [a, b, c, d, e]}}
to:
  spec:
    properties: {mode: {type: string, enum: [a, b, c, d, e], x-kubernetes-validations: [{rule: "oldSelf != 'a' || self != 'e'"}]}}
object: {spec: {mode: a}}
server:
- {do: patch, body: {spec: {mode: e}}, refused: failed rule}
