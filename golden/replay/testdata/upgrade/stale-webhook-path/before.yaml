# The manifests name a path that the operator does not serve.
objects:
- spec: {size: 1}
