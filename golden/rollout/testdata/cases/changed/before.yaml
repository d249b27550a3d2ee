# It rises.
from: []
to: [three-replicas]
