# An unchanged rule compared durations, and now compares texts.
from:
  spec:
    properties: {low: {type: string, maxLength: 9, format: duration}, high: {type: string, maxLength: 9, format: duration}}
    x-kubernetes-validations: [{rule: "self.low <= self.high"}]
    required: [low, high]
to:
  spec:
    properties: {low: {type: string, maxLength: 9}, high: {type: string, maxLength: 9}}
    x-kubernetes-validations: [{rule: "self.low <= self.high"}]
    required: [low, high]
object: {spec: {low: 9s, high: 10s}}
server:
- {do: create, refused: failed rule}
