# The new release writes something that the old one refuses.
objects:
- spec: {size: 1}
