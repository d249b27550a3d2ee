# Another party's finalizer is not the release's to remove.
from: []
to: []
finalizers: [backup.example.org/hold]
