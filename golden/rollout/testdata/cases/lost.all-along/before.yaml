# No earlier release is needed to see that a key reaches no workload.
from: [drops-annotations]
to: [drops-annotations]
