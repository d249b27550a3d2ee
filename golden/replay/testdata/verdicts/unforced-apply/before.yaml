# The Go type rewrites a duration, and so takes it from its applier.
from:
  spec: {properties: {size: {type: integer}, every: {type: string}}}
object: {spec: {every: 90s}}
goType: true
server:
- {do: apply}
- {do: typed update}
- {do: apply, refused: conflict}
