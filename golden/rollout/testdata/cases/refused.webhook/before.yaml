# The webhook looks for an object that the cluster lacks.
from: [app-webhook]
to: [app-webhook, other-settings]
others:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
