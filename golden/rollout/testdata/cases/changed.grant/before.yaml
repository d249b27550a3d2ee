# The operator holds what it grants.
from: [roles, child-role]
to: [roles, child-role, grants-secrets, may-read-secrets]
