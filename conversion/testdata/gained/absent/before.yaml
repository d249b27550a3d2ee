# The object is as it was stored.
spec: {size: 1}
