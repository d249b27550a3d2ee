# The Pods that are replaced are no findings of their own.
from: [stateful]
to: [stateful, new-label]
