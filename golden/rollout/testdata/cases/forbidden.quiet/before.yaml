# The role has gained the rule.
from: [roles]
to: [roles, watches-slices, may-read-slices]
