# The status subresource stays.
from:
  spec: {properties: {size: {type: integer}}}
  status: {properties: {phase: {type: string}}}
object: {spec: {size: 1}, status: {phase: a}}
server:
- {do: status, body: {status: {phase: b}}}
