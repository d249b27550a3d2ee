# An operator that asks what it may do gets the truth.
from: [roles]
to: [roles, asks-first]
