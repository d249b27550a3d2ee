# The condition of a rule is narrower, so the rule is looser.
from:
  spec:
    properties: {a: {type: boolean, default: true}, b: {type: boolean, default: true}, size: {type: integer, default: 1}, opt: {type: integer}}
    x-kubernetes-validations: [{rule: "self.a ? self.size == oldSelf.size : true"}]
to:
  spec:
    properties: {a: {type: boolean, default: true}, b: {type: boolean, default: true}, size: {type: integer, default: 1}, opt: {type: integer}}
    x-kubernetes-validations: [{rule: "self.a && self.b ? self.size == oldSelf.size : true"}]
object: {spec: {}}
