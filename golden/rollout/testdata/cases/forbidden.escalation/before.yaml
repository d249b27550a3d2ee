# A child Role grants what the operator lacks.
from: [roles, child-role]
to: [roles, child-role, grants-secrets]
