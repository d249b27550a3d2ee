# Pods that Kubernetes made are no children.
from: [stateful]
to: [stateful]
unrecorded: true
