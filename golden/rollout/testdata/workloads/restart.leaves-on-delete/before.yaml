# The strategy turns to RollingUpdate as the template changes.
children: [statefulset]
from: {statefulset: {spec: {updateStrategy: {type: OnDelete}}}}
to: {statefulset: {spec: {updateStrategy: {type: RollingUpdate}, template: {metadata: {labels: {tier: web}}}}}}
