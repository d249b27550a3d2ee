# A new label in the pod template.
from: []
to: [new-label]
