# No stored object has the value, so only the audit speaks.
from:
  spec: {properties: {size: {type: integer}, fuel: {type: string, enum: [coal, gas]}}}
to:
  spec: {properties: {size: {type: integer}, fuel: {type: string, enum: [gas]}}}
object: {spec: {fuel: gas}}
server:
- {do: create}
