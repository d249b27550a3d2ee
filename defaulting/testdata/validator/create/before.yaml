# A new object meets the new rule.
spec: {tier: legacy, size: 1}
