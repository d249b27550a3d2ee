# The cache gains a selector that old children lack.
from: []
to: [cache-by-label]
