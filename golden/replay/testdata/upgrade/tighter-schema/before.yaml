# The API server forgives a stored value that a new enum lacks.
objects:
- spec: {tier: legacy}
