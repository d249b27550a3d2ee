# And on an edit of another field.
spec: {tier: legacy, size: 2}
