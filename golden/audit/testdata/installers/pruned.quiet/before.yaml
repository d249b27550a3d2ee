# The keep policy holds for any kind.
from:
  - file: claim
    text: |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    annotations: "helm.sh/resource-policy: keep"
