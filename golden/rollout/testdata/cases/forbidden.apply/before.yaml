# An apply that creates needs that verb too.
from: [roles, applies]
to: [roles, applies, no-create]
