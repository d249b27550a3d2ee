# A rule for a new field asks for it through a parent that is optional.
from:
  spec:
    properties: {size: {type: integer}, o: {type: object, properties: {a: {type: integer}}}}
to:
  spec:
    properties: {size: {type: integer}, o: {type: object, properties: {a: {type: integer}, fresh: {type: integer}}}}
    x-kubernetes-validations: [{rule: "!has(self.o.fresh) || self.o.fresh > 0"}]
object: {spec: {size: 1}}
server:
- {do: patch, body: {metadata: {labels: {a: b}}}, refused: no such key}
