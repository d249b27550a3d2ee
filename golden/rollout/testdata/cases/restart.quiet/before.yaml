# The cure: only new children get the label.
from: []
to: [new-label, new-children-only]
