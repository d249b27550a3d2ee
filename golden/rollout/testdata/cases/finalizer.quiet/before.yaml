# The old one is still removed.
from: []
to: [new-finalizer, removes-old-finalizer]
