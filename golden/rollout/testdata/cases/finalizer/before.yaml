# The finalizer is renamed.
from: []
to: [new-finalizer]
