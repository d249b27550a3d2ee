spec: {shards: 2, pools: [{match: a, token: A}, {match: b}]}
