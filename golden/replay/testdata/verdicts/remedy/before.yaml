# A validator refuses what is stored, and there is no defaulter to wrap.
from:
  spec: {properties: {size: {type: integer}, legacy: {type: string}}}
to:
  spec: {properties: {size: {type: integer}, legacy: {type: string}}}
  webhooks: [{does: deny-legacy}]
object: {spec: {legacy: a}}
