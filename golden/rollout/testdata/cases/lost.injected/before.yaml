# The Pod webhook stops injecting a variable.
from: [injects]
to: [injects, no-variable]
