# An enum loses a stored value. The object lives on, but cannot be restored.
from:
  spec: {properties: {size: {type: integer}, fuel: {type: string, enum: [coal, gas]}}}
to:
  spec: {properties: {size: {type: integer}, fuel: {type: string, enum: [gas]}}}
object: {spec: {size: 1, fuel: coal}}
server:
- {do: patch, body: {spec: {size: 2}}}
- {do: create, refused: Unsupported value}
