# A write at v1 loses what only v2 holds.
objects:
- {apiVersion: example.com/v2, spec: {size: 1, fresh: x}}
