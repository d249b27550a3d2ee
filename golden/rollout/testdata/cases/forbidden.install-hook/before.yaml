# Helm does not upgrade a role that is an install hook, so the new rule never arrives.
from: [roles, hooked-role]
to: [roles, hooked-role, watches-slices, may-read-slices]
