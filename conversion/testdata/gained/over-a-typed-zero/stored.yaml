spec: {size: 1, shards: 2}
