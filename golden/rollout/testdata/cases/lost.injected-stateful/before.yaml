# The same for a StatefulSet, whose next Pod has a name that is taken.
from: [stateful, injects]
to: [stateful, injects, no-variable]
