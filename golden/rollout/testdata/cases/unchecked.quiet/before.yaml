# The same release, with a StatefulSet.
from: [stateful]
to: [stateful]
