# A request that is not modelled cuts the reconcile short. That the earlier release made it too is no excuse.
from: [reads-log]
to: [reads-log]
