# The webhook for Pods is served.
from:
  spec: {properties: {size: {type: integer}}}
  webhooks: [{does: fill-nothing, forPods: true}]
object: {spec: {size: 1}}
others:
- {apiVersion: v1, kind: Pod, metadata: {name: p, namespace: default, uid: "1"}, spec: {nodeName: a, containers: [{name: c, image: i}]}}
