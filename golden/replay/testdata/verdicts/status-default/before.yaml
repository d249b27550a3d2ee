# The default for status changes. It was never stored, so nothing is lost.
from:
  spec: {properties: {size: {type: integer}}}
  status: {default: {phase: Unknown}, properties: {phase: {type: string}}}
to:
  spec: {properties: {size: {type: integer}}}
  status: {default: {phase: Pending}, properties: {phase: {type: string}}}
object: {spec: {size: 1}}
server:
- {do: get, body: {status: {phase: Pending}}}
