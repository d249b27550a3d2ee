# The template quotes a ConfigMap's resourceVersion.
from: [stamps-settings]
to: [stamps-settings]
others:
- {apiVersion: v1, kind: Secret, metadata: {name: first}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
