spec: {size: 1, tier: gold, shards: 2, paused: false}
