spec: {size: 1, mode: Manual, shards: 2}
