# A new selector.
from: []
to: [new-selector]
