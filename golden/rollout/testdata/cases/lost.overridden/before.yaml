# The controller's value replaces the user's.
from: [never-updates]
to: [never-updates, overrides-label]
