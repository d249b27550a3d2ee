# The leader election is not run, but its permissions are asked for.
from: [roles]
to: [roles, elects]
