# The partition holds back one Pod of two.
children: [statefulset]
from: {statefulset: {spec: {updateStrategy: {rollingUpdate: {partition: 1}}}}}
to: {statefulset: {spec: {template: {metadata: {labels: {tier: web}}}}}}
