# The reconcile that does it is asked for through a channel.
from: []
to: [channel, new-label]
