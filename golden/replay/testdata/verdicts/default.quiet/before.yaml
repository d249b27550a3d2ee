# The default is inside a block that is new.
from:
  spec: {properties: {size: {type: integer}}}
to:
  spec: {properties: {size: {type: integer}, tls: {type: object, properties: {mode: {type: string, default: strict}}}}}
object: {spec: {size: 1}}
server:
- {do: get, body: {spec: {tls: null}}}
