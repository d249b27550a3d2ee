# A claim goes with its data.
from:
  - file: claim
    text: |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
