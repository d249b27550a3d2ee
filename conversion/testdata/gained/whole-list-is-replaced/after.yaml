pools:
- match: b
shards: 2
