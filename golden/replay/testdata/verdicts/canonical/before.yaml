# A webhook writes "0.5" as "500m". Nothing is lost, but the generation rises.
from:
  spec: {properties: {size: {type: integer}, cpu: {x-kubernetes-int-or-string: true}}}
to:
  spec: {properties: {size: {type: integer}, cpu: {x-kubernetes-int-or-string: true}}}
  webhooks: [{does: fill-canonical}]
object: {spec: {cpu: "0.5"}}
