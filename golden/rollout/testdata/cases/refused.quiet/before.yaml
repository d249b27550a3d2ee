# The cure: a live child keeps its selector.
from: []
to: [new-selector, keeps-selector]
