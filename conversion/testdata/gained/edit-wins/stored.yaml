spec: {tier: gold, mode: Manual, shards: 2, paused: true}
