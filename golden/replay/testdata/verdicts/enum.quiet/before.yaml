# An enum gains a value.
from:
  spec: {properties: {size: {type: integer}, fuel: {type: string, enum: [coal]}}}
to:
  spec: {properties: {size: {type: integer}, fuel: {type: string, enum: [coal, gas]}}}
object: {spec: {size: 1, fuel: coal}}
server:
- {do: patch, body: {spec: {size: 2}}}
- {do: create}
