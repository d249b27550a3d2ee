paused: false
shards: 2
size: 1
tier: gold
