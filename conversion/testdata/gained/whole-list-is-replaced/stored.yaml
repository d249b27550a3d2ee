spec: {shards: 2, pools: [{match: a, weight: 1, token: A}]}
