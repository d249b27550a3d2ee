# So it does on a status write.
spec: {tier: legacy, size: 1}
status: {ready: 1}
