# A time is stamped once, and another on every pass.
from: [stamps-once, stamps-status]
to: [stamps-once, stamps-status]
