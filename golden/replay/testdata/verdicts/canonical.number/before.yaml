# So it does when 9 becomes "9".
from:
  spec: {properties: {size: {type: integer}, cpu: {x-kubernetes-int-or-string: true}}}
to:
  spec: {properties: {size: {type: integer}, cpu: {x-kubernetes-int-or-string: true}}}
  webhooks: [{does: fill-canonical}]
object: {spec: {cpu: 9}}
