# The stored form is canonical.
from:
  spec: {properties: {size: {type: integer}, cpu: {x-kubernetes-int-or-string: true}}}
to:
  spec: {properties: {size: {type: integer}, cpu: {x-kubernetes-int-or-string: true}}}
  webhooks: [{does: fill-canonical}]
object: {spec: {cpu: 500m}}
