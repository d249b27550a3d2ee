# Each pass writes another value.
from: []
to: [counts]
