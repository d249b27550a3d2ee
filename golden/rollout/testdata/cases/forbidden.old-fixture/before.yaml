# The fixture need not hold any role.
from: []
to: [roles, watches-slices]
