# Only the new error is the reason.
spec: {tier: legacy, size: 1, token: x}
