# A rule that the code needs has left the role. The audit's warning of that, and the reconcile that fails, are not reported besides.
from: [roles]
to: [roles, no-status]
