# The API server forgives a stored value that a new enum lacks, but would not create it.
objects:
- spec: {tier: legacy}
