spec: {tier: legacy, size: 1}
