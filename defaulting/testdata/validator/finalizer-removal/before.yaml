# A failed lookup does not hold a finalizer, also for a typed client.
metadata: {deletionTimestamp: "2020-01-01T00:00:00Z", finalizers: [b]}
spec: {cert: gone, tier: legacy, token: "", extra: {}}
