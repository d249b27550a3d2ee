# The new code watches a kind that the role lacks.
from: [roles]
to: [roles, watches-slices]
