# An event that is refused stops nothing.
from: [roles]
to: [roles, records-events]
