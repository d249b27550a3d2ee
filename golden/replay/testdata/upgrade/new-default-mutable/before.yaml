# A webhook's new default reaches an old object, and restarts what it runs.
objects:
- spec: {size: 1}
