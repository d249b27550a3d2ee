# The role has them.
from: [roles]
to: [roles, elects, may-lead]
