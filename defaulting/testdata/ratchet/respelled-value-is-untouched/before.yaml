apiVersion: example.com/v1
kind: Widget
spec: {every: 1m30s}
