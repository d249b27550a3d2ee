# It asks for the parent first.
from:
  spec:
    properties: {size: {type: integer}, o: {type: object, properties: {a: {type: integer}}}}
to:
  spec:
    properties: {size: {type: integer}, o: {type: object, properties: {a: {type: integer}, fresh: {type: integer}}}}
    x-kubernetes-validations: [{rule: "!has(self.o) || !has(self.o.fresh) || self.o.fresh > 0"}]
object: {spec: {size: 1}}
server:
- {do: patch, body: {spec: {size: 2}}}
