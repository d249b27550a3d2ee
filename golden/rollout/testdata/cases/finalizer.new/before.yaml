# The release adds a finalizer that it never removes.
from: []
to: [second-finalizer]
