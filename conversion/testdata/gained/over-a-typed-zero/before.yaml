# A typed client writes shards whether or not it is set.
spec: {size: 1, shards: 0}
