# The reconciler needs a field that stored objects lack.
from: []
to: [dereferences]
apps: 2
