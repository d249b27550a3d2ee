# More is injected, so the container moves. The value of the variable differs too.
from: [injects]
to: [injects, sidecar]
