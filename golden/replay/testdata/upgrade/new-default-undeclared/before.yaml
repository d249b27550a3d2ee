# A webhook sets a field that the schema lacks, so every update is a change.
objects:
- spec: {size: 1}
