apiVersion: example.com/v1
kind: Widget
metadata: {}
spec: {size: 1}
