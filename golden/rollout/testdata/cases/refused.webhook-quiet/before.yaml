# The webhooks read the fixture's other objects, and take the Pods.
from: [app-webhook]
to: [app-webhook, pod-webhook]
others:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
