# A schema default that changes is not a new one: a replace swaps the value.
objects:
- spec: {}
