# The template changes under OnDelete.
children: [daemonset]
from: {daemonset: {spec: {updateStrategy: {type: OnDelete}}}}
to: {daemonset: {spec: {template: {metadata: {labels: {tier: web}}}}}}
