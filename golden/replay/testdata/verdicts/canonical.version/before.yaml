# "1.10" and "1.1" are one amount, but no Go type turns one into the other.
from:
  spec: {properties: {size: {type: integer}, cpu: {x-kubernetes-int-or-string: true}}}
to:
  spec: {properties: {size: {type: integer}, cpu: {x-kubernetes-int-or-string: true}}}
  webhooks: [{does: fill-truncated}]
object: {spec: {cpu: "1.10"}}
