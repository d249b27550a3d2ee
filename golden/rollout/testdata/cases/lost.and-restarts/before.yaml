# They are taken off the running child too, which is one cause.
from: []
to: [drops-annotations]
