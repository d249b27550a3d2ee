rules:
- token: C
  weight: 3
- match: b
  token: B
  weight: 9
- match: a
  token: A
  weight: 1
shards: 2
