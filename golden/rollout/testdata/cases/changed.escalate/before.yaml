# Or it may escalate and bind.
from: [roles, child-role]
to: [roles, child-role, grants-secrets, may-escalate]
