pools:
- match: a
  token: A
- match: b
shards: 2
