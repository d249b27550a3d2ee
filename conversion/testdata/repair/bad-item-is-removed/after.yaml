new:
  rules:
  - match: changed
    weight: 1
old:
  rules:
  - match: a
    weight: 1
  - match: b
