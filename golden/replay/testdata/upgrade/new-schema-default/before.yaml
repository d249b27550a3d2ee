# A new schema default shows on both sides of an update, so it is only a warning.
objects:
- spec: {network: {dns: true}}
