# A new schema default shows on both sides of an update, and is safe.
objects:
- spec: {network: {dns: true}}
