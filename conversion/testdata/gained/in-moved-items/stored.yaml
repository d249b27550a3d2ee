spec: {shards: 2, rules: [{match: a, weight: 1, token: A}, {match: b, weight: 2, token: B}, {weight: 3, token: C}]}
