apiVersion: example.com/v1
kind: Widget
spec: {every: 90s}
