# The partition holds back every Pod.
children: [statefulset]
from: {statefulset: {spec: {updateStrategy: {rollingUpdate: {partition: 2}}}}}
to: {statefulset: {spec: {template: {metadata: {labels: {tier: web}}}}}}
