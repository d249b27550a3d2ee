# Under OnDelete, the operator rolls the Pods itself.
children: [statefulset]
does: [deletes-pods]
from: {statefulset: {spec: {updateStrategy: {type: OnDelete}}}}
to: {statefulset: {spec: {template: {metadata: {labels: {tier: web}}}}}}
