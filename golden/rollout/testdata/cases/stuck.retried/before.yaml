# The writes that each retry repeats are no loop of their own.
from: []
to: [counts, fails-at-last]
