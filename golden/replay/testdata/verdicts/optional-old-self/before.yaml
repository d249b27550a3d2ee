# The rule is a way to make a field immutable, and passes on every create.
from:
  spec: {properties: {size: {type: integer}}}
to:
  spec: {properties: {size: {type: integer, x-kubernetes-validations: [{rule: "!oldSelf.hasValue() || self == oldSelf.value()", optionalOldSelf: true}]}}}
object: {spec: {size: 1}}
server:
- {do: patch, body: {spec: {size: 2}}, refused: failed rule}
