# The finalizer waits by the clock.
from: []
to: [drains]
