# So does a binding.
from: [roles]
to: [roles, binds-admin]
