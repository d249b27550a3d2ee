# A different bad value is a new error.
spec: {tier: bogus, size: 1}
