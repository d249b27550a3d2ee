# A terminal error is not tried again, and still counts.
from: []
to: [needs-class]
