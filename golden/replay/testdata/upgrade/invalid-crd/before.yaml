# The API server refuses the new CRD.
objects:
- spec: {size: 1}
