parents:
- {}
- labels: {Example.com/a: x}
  # An annotation's domain may have capitals.
  annotations: {Example.com/a: x}
template:
  annotations: {two words: x}
owned:
  labels: {name: a-name-that-is-one-character-longer-than-a-label-value-may-be-64}
