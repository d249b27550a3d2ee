# A rule makes a field immutable.
from:
  spec: {properties: {size: {type: integer}, z: {type: string}}}
to:
  spec: {properties: {size: {type: integer}, z: {type: string, x-kubernetes-validations: [{rule: "self == oldSelf"}]}}}
object: {spec: {size: 1, z: a}}
server:
- {do: patch, body: {spec: {size: 2}}}
- {do: patch, body: {spec: {z: b}}, refused: failed rule}
