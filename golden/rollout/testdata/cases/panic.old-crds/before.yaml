# Another installer brings it a moment later.
from: []
to: [new-default, dereferences]
also: [generation, default-changed, constraint-tightened]
