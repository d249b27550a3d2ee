# A webhook that was left on v1 drops a new field of a map's values.
objects: [{spec: {pools: {a: {size: 1}}}}]
