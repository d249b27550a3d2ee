# A client's own list gets nothing of the kept one.
spec: {pools: [{match: b}]}
