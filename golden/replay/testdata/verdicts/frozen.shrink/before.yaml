# A list can no longer shrink.
from:
  spec:
    properties: {parts: {type: array, maxItems: 9, items: {type: integer}}}
to:
  spec:
    properties: {parts: {type: array, maxItems: 9, items: {type: integer}, x-kubernetes-validations: [{rule: "size(self) >= size(oldSelf)"}]}}
object: {spec: {parts: [1, 2]}}
server:
- {do: patch, body: {spec: {parts: [1]}}, refused: failed rule}
