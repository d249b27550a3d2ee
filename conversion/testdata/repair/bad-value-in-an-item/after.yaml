new:
  rules:
  - match: a
    weight: 1
  - match: new
    weight: 2
old:
  rules:
  - match: a
    weight: 1
  - match: b
