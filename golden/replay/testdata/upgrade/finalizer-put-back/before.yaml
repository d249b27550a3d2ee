# A defaulter that adds a finalizer keeps a terminating object for ever.
objects:
- spec: {size: 1}
