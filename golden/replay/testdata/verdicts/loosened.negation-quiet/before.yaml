# Likewise under a negation.
from:
  spec:
    properties: {a: {type: boolean, default: true}, b: {type: boolean, default: true}, size: {type: integer, default: 1}, opt: {type: integer}}
    x-kubernetes-validations: [{rule: "!self.a || self.size == oldSelf.size"}]
to:
  spec:
    properties: {a: {type: boolean, default: true}, b: {type: boolean, default: true}, size: {type: integer, default: 1}, opt: {type: integer}}
    x-kubernetes-validations: [{rule: "!(self.a && has(self.opt) && self.opt != 0) || self.size == oldSelf.size"}]
object: {spec: {}}
