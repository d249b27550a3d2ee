# The rule excuses a stored value, as the remedy says.
from:
  spec: {properties: {size: {type: integer}}}
to:
  spec: {properties: {size: {type: integer, x-kubernetes-validations: [{rule: "self < 5 || (oldSelf.hasValue() && self == oldSelf.value())", optionalOldSelf: true}]}}}
object: {spec: {size: 1}}
besides: [rule-not-ratcheted]
server:
- {do: patch, body: {spec: {size: 2}}}
