# The template changes under OnDelete.
children: [statefulset]
from: {statefulset: {spec: {updateStrategy: {type: OnDelete}}}}
to: {statefulset: {spec: {template: {metadata: {labels: {tier: web}}}}}}
