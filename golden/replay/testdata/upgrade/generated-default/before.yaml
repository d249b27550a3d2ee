# A replace gets a new value for a default that is generated.
objects:
- spec: {size: 1}
