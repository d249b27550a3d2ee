shards: 2
size: 1
