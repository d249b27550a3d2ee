# A Pod webhook stops injecting a toleration into a bare Pod.
from: [head, injects, tolerates]
to: [head, injects]
