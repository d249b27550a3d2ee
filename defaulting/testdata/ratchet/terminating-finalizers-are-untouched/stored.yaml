apiVersion: example.com/v1
kind: Widget
metadata: {name: w, deletionTimestamp: "2020-01-01T00:00:00Z", finalizers: [example.com/f]}
spec: {network: {dns: true}}
