# The new CRD needs a conversion webhook that the old operator lacks.
objects:
- spec: {size: 1}
