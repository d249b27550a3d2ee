# The default of the replicas falls.
from: []
to: [one-replica]
