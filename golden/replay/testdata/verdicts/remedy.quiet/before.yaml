# Nothing needs a remedy.
from:
  spec: {properties: {size: {type: integer}, legacy: {type: string}}}
to:
  spec: {properties: {size: {type: integer}, legacy: {type: string}}}
  webhooks: [{does: deny-legacy}]
object: {spec: {size: 1}}
