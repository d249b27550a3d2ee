# A version is no longer served, and the object's manifest is written in it.
objects:
- spec: {size: 1}
