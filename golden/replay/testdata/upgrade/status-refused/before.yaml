# The manifest's status is stored, and a new webhook refuses it.
objects:
- {spec: {size: 1}, status: {phase: Legacy}}
