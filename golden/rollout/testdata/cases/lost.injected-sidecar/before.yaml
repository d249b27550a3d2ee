# The Pod webhook is gone. A container counts once, whatever it holds.
from: [injects, sidecar, no-variable]
to: []
