metadata: {deletionTimestamp: "2020-01-01T00:00:00Z", finalizers: [a]}
spec: {token: old}
