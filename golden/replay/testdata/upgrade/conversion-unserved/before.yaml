# The new operator no longer serves the conversion path.
objects:
- spec: {size: 1}
