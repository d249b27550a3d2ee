mode: Manual
paused: false
shards: 2
tier: silver
