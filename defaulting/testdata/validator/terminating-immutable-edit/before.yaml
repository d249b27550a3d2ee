# Nothing else is waved through on a terminating object.
metadata: {deletionTimestamp: "2020-01-01T00:00:00Z", finalizers: []}
spec: {token: new}
