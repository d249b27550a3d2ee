# An old error becomes a warning.
metadata: {labels: {a: b}}
spec: {tier: legacy, size: 1}
