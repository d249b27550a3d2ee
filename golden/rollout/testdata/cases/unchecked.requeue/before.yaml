# A requeue is still pending.
from: []
to: [polls]
