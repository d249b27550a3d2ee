parents:
- labels: {a: outer, b: outer, c: outer, d: outer}
- labels: {b: inner, c: inner, d: inner}
template:
  labels: {c: ""}
owned:
  labels: {d: owned}
