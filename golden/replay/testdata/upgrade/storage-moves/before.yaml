# Once the storage version has moved, the old CRD is refused.
objects:
- spec: {size: 1}
