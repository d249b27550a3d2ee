# An error that passes.
from: []
to: [fails-at-first]
