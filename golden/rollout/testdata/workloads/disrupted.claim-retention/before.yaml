# The claims would now go with the set.
children: [statefulset]
from: {statefulset: {spec: {volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]}}}
to: {statefulset: {spec: {persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}}}}
