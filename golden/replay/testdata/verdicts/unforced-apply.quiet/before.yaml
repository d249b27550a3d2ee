# The duration is in the form that the Go type writes.
from:
  spec: {properties: {size: {type: integer}, every: {type: string}}}
object: {spec: {every: 1m30s}}
goType: true
server:
- {do: typed update}
- {do: apply}
