labels:
  a: outer
  b: inner
  c: ""
  d: owned
